// Makes and rolls cups, and finds out what a cup does with its private dice.
import { forEach, freshRun, type StudentValue, show, student, trying } from "dice-war/suite";
import { expect } from "vitest";
import { facesIn, isFace, readings, upTo, worth, written } from "../../support/dice.js";
import { countRolled, loadedDice, watchAllCalls, watchRolls } from "../../support/watch.js";

export function newCup(size: number): StudentValue {
  trying(`new WarDiceCup(${size})`);
  return new student.WarDiceCup(size);
}

/** Each cup has a run to itself, so that cups that share something fail only that check. */
export function forEachCup(
  sizes: number[],
  check: (cup: StudentValue, name: string, size: number) => void,
): Promise<void> {
  return forEach(sizes, (size) => check(newCup(size), `new WarDiceCup(${size})`, size), {
    alone: true,
  });
}

/** Rolls the cup, and gives the faces that it then shows. */
export function roll(cup: StudentValue): number[] {
  cup.rollAll();
  return facesIn(cup.toString());
}

/** The faces after each of so many calls of rollAll(). */
export function throwsOf(cup: StudentValue, times: number): number[][] {
  return readings(times, cup, ["rollAll", "toString"]).map(([text]) => facesIn(text));
}

/** For each die, its face in each of the throws. */
export function byDie(throws: number[][]): number[][] {
  return (throws[0] ?? []).map((_, place) => throws.map((faces) => faces[place] ?? 0));
}

export function expectPoints(points: unknown, faces: number[]): void {
  expect(points, `A cup showing ${written(faces)} gave {} points`).toBe(worth(faces));
}

/** Rolls the cup until every die has shown another face. Fair dice need only a few throws. */
export function expectEveryDieToRoll(cup: StudentValue, name: string, first = roll(cup)): void {
  let resting = [...first.keys()];
  for (let time = 0; time < 25 && resting.length > 0; time++) {
    const faces = roll(cup);
    resting = resting.filter((place) => faces[place] === first[place]);
  }
  const message = `Die number ${(resting[0] ?? 0) + 1} of ${name} kept its face in 25 calls of rollAll().`;
  expect(resting, message).toEqual([]);
}

/** Whether rollAll() rolls WarDice, or makes new ones. Where that cannot be seen, it is believed. */
export function rollsWarDice(): boolean {
  const used: unknown[] = [];
  watchRolls((die) => used.push(die));
  watchAllCalls(student.WarDice, (die) => used.push(die));
  const usedBy = (action: () => unknown): unknown[] => {
    used.length = 0;
    action();
    return [...used];
  };
  if (usedBy(() => new student.WarDice().roll()).length === 0) return true;

  const cup = newCup(3);
  const read = (): unknown[] => [cup.toString(), cup.point()];
  cup.rollAll();
  const before = usedBy(read);
  const rolled = usedBy(() => cup.rollAll());
  return rolled.length > 0 || usedBy(read).some((die) => !before.includes(die));
}

/** How many of its dice a cup rolls in its laziest call of rollAll(), if nobody reads it between. */
export async function fewestRolled(size: number): Promise<number> {
  await freshRun();
  const [rolledBy, cup] = [countRolled(), newCup(size)];
  const counts = upTo(60).map(() => rolledBy(() => cup.rollAll()));
  const canBeSeen = Math.max(...counts) > 0;
  return canBeSeen ? Math.min(...counts, size) : size;
}

/** What holds for every throw of a cup. */
export function expectThrow(cup: StudentValue, size: number): number[] {
  const [faces, name] = [facesIn(cup.toString()), `new WarDiceCup(${size})`];
  expect(faces.length, `The number of dice in ${name} was {}`).toBe(size);
  expect(faces.every(isFace), `${name} showed a die with no face from 1 to 6.`).toBe(true);
  expect(cup.toString(), `${name}.toString()`).toBe(written(faces));
  const subject = `${name}, showing ${show(written(faces))}, gave {} points`;
  expect(cup.point(), subject).toBe(worth(faces));
  if (size >= 30) expect(isSorted(faces), `${name} showed its dice in order.`).toBe(false);
  return faces;
}

export function isSorted(faces: number[]): boolean {
  return [faces.join(), faces.toReversed().join()].includes(faces.toSorted().join());
}

/**
 * Gives a function that rolls a cup, whose dice land on the given faces. It says whether the cup
 * has to show them: one that shakes each die several times need not.
 */
export function loadedCups(): (cup: StudentValue, faces: number[]) => boolean {
  const load = loadedDice();
  const rollsFor = (cup: StudentValue, faces: number[], times: number): number => {
    load(faces, times);
    cup.rollAll();
    return load([], 0);
  };
  const ordinary = newCup(3);
  ordinary.rollAll();
  const rollsEachOnce = upTo(12).every(
    (time) => rollsFor(ordinary, [4, 5, 2 + (time % 2)], 60) === 3,
  );
  return (cup, faces) => {
    rollsFor(cup, faces, (rollsEachOnce ? 1 : 20) * faces.length);
    return rollsEachOnce;
  };
}
