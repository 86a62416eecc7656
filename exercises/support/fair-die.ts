// What every kind of die in the course must do when it is rolled.
import type { StudentValue } from "dice-war/suite";
import {
  diagnose,
  fc,
  forEachSequence,
  freshRun,
  generatorUse,
  random,
  sample,
  show,
  student,
  trying,
} from "dice-war/suite";
import { expect } from "vitest";
import {
  against,
  ENOUGH_TO_LOOK_AGAIN,
  expectFairFaces,
  expectShare,
  FairnessTest,
  isBeyondLuck,
  MOST_ROLLS,
  patternIn,
  ROLLS_PER_LOOK,
  tally,
  unlessByLuck,
} from "./chance.js";
import * as why from "./diagnoses.js";
import { FACES, isFace, readings, upTo, valuesOf } from "./dice.js";
import { clockTicks } from "./watch.js";

type Make = () => StudentValue;

const FEW_SEEDS =
  "Has its seed too few possible values? `new PcgRandom()` picks a good one itself.";

/** A number for `freshRun({ generator })`, which makes pcg-random give known numbers. */
export function anyStream(): number {
  return Math.floor(random() * 2 ** 32);
}

/** Rolls a die until it is clear whether it is fair and has no memory, or until it shows what is no face. */
export function longRunOf(die: StudentValue): {
  values: number[];
  fairness: FairnessTest;
  pattern?: string | undefined;
} {
  const [values, fairness] = [[] as number[], new FairnessTest()];
  const rollOn = (rolls: number): boolean => {
    const more = valuesOf(die, rolls);
    values.push(...more);
    return more.every(isFace);
  };
  while (!fairness.isSettled) {
    if (!rollOn(ROLLS_PER_LOOK)) return { values, fairness };
    fairness.add(values.slice(-ROLLS_PER_LOOK));
  }
  while (fairness.unfairFaces.length === 0 && patternIn(values, ENOUGH_TO_LOOK_AGAIN)) {
    const pattern = patternIn(values);
    if (pattern || values.length + 4000 > MOST_ROLLS || !rollOn(4000))
      return { values, fairness, pattern };
  }
  return { values, fairness };
}

export function expectEveryFace(name: string, values: unknown[]): void {
  const seen = [...new Set(values)];
  if (seen.length !== 6 || !seen.every(isFace)) diagnose(() => why.wrongRange(values));
  for (const value of seen)
    expect(value, `After roll(), a ${name} had the value {}`).toBeOneOf(FACES);
  for (const face of FACES) expect(seen, `A ${name} never rolled ${face}.`).toContain(face);
}

/** The generator gives its lowest and highest numbers, and long streaks, as it does now and then. */
export async function expectFacesAtTheEdges(name: string, make: Make): Promise<void> {
  await freshRun({ generator: "extreme" });
  const subject = `When pcg-random gave its very lowest and highest numbers, or the same one many times, a ${name} rolled {}`;
  for (const value of new Set(valuesOf(make(), 400))) expect(value, subject).toBeOneOf(FACES);
}

export function expectEqualChances(name: string, fairness: FairnessTest): void {
  diagnose(() => why.histogram(fairness.counts));
  const [face = 1] = fairness.unfairFaces;
  const message = `A ${name} rolled [${face}] ${against(fairness.tallyOf(face))}. Luck cannot explain that.`;
  expect(fairness.unfairFaces, message).toEqual([]);
}

/** Given the same numbers by pcg-random, a die must show the same faces. */
export async function expectPcgRandom(name: string, make: Make): Promise<void> {
  const generator = anyStream();
  await freshRun({ generator });
  const die = make();
  const first = valuesOf(die, 100);
  const use = generatorUse();
  diagnose(() => why.generatorUnused(use));
  // A 32-bit number cannot decide more than 12 rolls.
  const few = `In 100 rolls, a ${name} asked pcg-random for a number ${use.draws === 1 ? "once" : `${use.draws} times`}.`;
  expect(use.draws, few).toBeGreaterThan(7);

  const rollOn = (it: StudentValue): unknown[] => [
    valuesOf(it, 160),
    valuesOf(make(), 20),
    valuesOf(make(), 20),
  ];
  const all = String([first, rollOn(die)]);
  await freshRun({ generator });
  const twin = make();
  let isSame = String([valuesOf(twin, 100), rollOn(twin)]) === all;
  // What the clock adds to a roll is the same in one pair of runs in six.
  for (let run = 0; run < 4 && isSame; run++) {
    await freshRun({ generator });
    isSame = String(valuesOf(make(), 12)) === String(first.slice(0, 12));
  }
  const message = `In two runs, pcg-random gave a ${name} the very same numbers, yet it rolled other faces.`;
  expect(isSame || (await skipsAhead(make)), message).toBe(true);
}

/** A die may be seeded by throwing away a varying amount of numbers, when it is made or first rolled. */
async function skipsAhead(make: Make): Promise<boolean> {
  const generator = anyStream();
  const [made, rolled] = [new Set<number>(), [] as number[]];
  for (let run = 0; run < 40; run++) {
    await freshRun({ generator });
    const die = make();
    made.add(generatorUse().draws);
    die.roll();
    rolled.push(generatorUse().draws);
    if (made.size > 1 || Math.max(...rolled) - Math.min(...rolled) > 50) return true;
  }
  return false;
}

export function expectRunsToDiffer(name: string, make: Make): Promise<void> {
  return unlessByLuck(async () => {
    const first = valuesOf(make(), 20).join(", ");
    await freshRun();
    const second = valuesOf(make(), 20).join(", ");
    const use = generatorUse();
    diagnose(() => why.sameSeed(use, "die-fixed-seed"));
    expect(second, `In every run of the program, a ${name} rolls ${first}.`).not.toBe(first);
  });
}

/** A seed with few possible values makes runs repeat. If two of the first runs do, 250 decide. */
export async function expectManyRuns(name: string, make: Make): Promise<void> {
  const different = new Set<string>();
  let [runs, enough] = [0, 7];
  while (runs < enough && runs - different.size < 66) {
    await freshRun();
    different.add(String(valuesOf(make(), 12)));
    if (different.size < ++runs) enough = 250;
    else if (generatorUse().seeded > 0) enough = Math.max(enough, 70);
  }
  const message = `In ${runs} runs of the program, all within a minute, a ${name} rolled in only ${different.size} different ways. ${FEW_SEEDS}`;
  expect(runs - different.size, message).toBeLessThan(66);
}

/** A roll that is skipped shows when many dice skip it together. */
export function expectEveryCallToRoll(name: string, make: Make): Promise<void> {
  return unlessByLuck(() => {
    const dice = upTo(8).map(() => valuesOf(make(), 130));
    const repeats = dice.map((faces) => upTo(129).filter((at) => faces[at] === faces[at - 1]));
    if (String(repeats[0]) === String(repeats[1])) return; // That is for the check of independence.
    const idle = repeats[0]?.find((at) => repeats.every((each) => each.includes(at)));
    const message = `Call number ${(idle ?? 0) + 1} of roll() left each of eight ${name} objects as it was.`;
    expect(idle, message).toBeUndefined();
  });
}

export async function expectIndependence(name: string, make: Make): Promise<void> {
  await forEachSequence({
    from: fc.constant(null),
    count: 2,
    length: 20,
    make(_, called) {
      trying(`${called} = new ${name}()`);
      return { called, die: make(), face: undefined as unknown };
    },
    steps: [
      (it) => {
        trying(`${it.called}.roll()`);
        it.die.roll();
        it.face = it.die.value;
      },
    ],
    check({ called, die, face }) {
      if (face !== undefined) expect(die.value, `${called}.value changed to {}`).toBe(face);
    },
  });

  await unlessByLuck(() => {
    const tick = clockTicks();
    const dice = upTo(8).map((number) => {
      if (number % 3 === 0) tick();
      return make();
    });
    const rolls = dice.map((die) => valuesOf(die, 10).join(", "));
    const twins = rolls.find((faces, at) => rolls.indexOf(faces) < at);
    const use = generatorUse();
    diagnose(() => (twins ? why.sameSeed(use, "die-clock-seed") : undefined));
    expect(twins, `Two new ${name} objects both rolled ${twins}.`).toBeUndefined();
    for (const die of dice) {
      const before = die.value;
      make();
      expect(die.value, `Making a ${name} changed the value of another to {}`).toBe(before);
    }
    expectNotInStep(name, make(), make());

    const crowd = upTo(300).map(() => valuesOf(make(), 7));
    expectFairFaces(
      crowd.map(([first]) => first),
      `In their first roll, new ${name} objects`,
    );
    const copies = crowd.length - new Set(crowd.map(String)).size;
    const message = `Of 300 new ${name} objects, ${copies} rolled just as an earlier one, roll after roll. ${FEW_SEEDS}`;
    expect(copies, message).toBeLessThan(20);
  });
}

function expectNotInStep(name: string, one: StudentValue, other: StudentValue): void {
  const steps = sample(300, [
    [one, "roll"],
    [other, "roll"],
    [one, "value"],
    [other, "value"],
  ]);
  const pairs = Array.from({ length: 300 }, (_, at): [number, number] => [
    steps[4 * at + 2],
    steps[4 * at + 3],
  ]);
  const agreeing = tally(pairs, ([a, b]) => a === b);
  expectShare(agreeing, `Two ${name} objects showed the same face`);

  const [ones = "", others = ""] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(""));
  const isTied = FACES.some((rest) =>
    [1, -1].some((sign) => isBeyondLuck(tally(pairs, ([a, b]) => (a + sign * b + rest) % 6 === 0))),
  );
  const tied = `One ${name} gives away what another rolls: ${ones.slice(0, 12)}… and ${others.slice(0, 12)}….`;
  expect(isTied || others.includes(ones.slice(35, 65)), tied).toBe(false);
}

/** Making, rolling and reading other dice changes nothing that the method gives. */
export function expectOwnAnswer(name: string, make: Make, method: string): void {
  const die = make();
  die.roll();
  const [value, before] = [die.value, die[method]()];
  for (let others = 0; others < 12; others++) {
    readings(1, make(), ["roll", method]);
    if (die.value !== value) return; // That is for the check of independence to report.
    const subject = `Once another ${name} had been rolled, ${method}() of the first`;
    expect(die[method](), subject).toBe(before);
  }
}

/** Neither `value`, `point()` nor `toString()` changes the die, however often it is read. */
export function expectReadingToChangeNothing(name: string, die: StudentValue): void {
  for (const member of ["value", "point", "toString"]) {
    const reading = member === "value" ? "Reading `value`" : `Calling ${member}()`;
    // A method that is not written yet changes nothing.
    const read = (): unknown => (member === "value" ? die.value : die[member]?.());
    const expectValue = (before: unknown, how: string): void => {
      const after = die.value;
      const message = `${how} changed the value of a ${name} from ${show(before)} to ${show(after)}.`;
      expect(after, message).toBe(before);
    };
    for (let roll = 0; roll < 30; roll++) {
      trying(`A ${name}`);
      die.roll();
      const [before, first] = [die.value, read()];
      expectValue(before, reading);
      expect(read(), `${reading} a second time, with no roll between,`).toBe(first);
    }
    const before = die.value;
    for (let time = 0; time < 25; time++) {
      read();
      expectValue(before, `${reading} many times`);
    }
  }
}

/** All that a Dice must do when it is rolled. One that rolls just as a Dice does is spared the long run. */
export async function expectFairDie(name: string, make: Make): Promise<void> {
  const generator = anyStream();
  await freshRun({ generator });
  const ordinary = valuesOf(new student.Dice(), 300);
  await freshRun({ generator });
  if (valuesOf(make(), 300).some((value, at) => value !== ordinary[at])) {
    await freshRun();
    const { values, fairness, pattern } = longRunOf(make());
    expectEveryFace(name, values);
    await expectPcgRandom(name, make);
    expectEqualChances(name, fairness);
    expect(pattern, `The rolls of a ${name} can be foreseen. ${pattern}`).toBeUndefined();
    await freshRun();
    await expectEveryCallToRoll(name, make);
    await expectManyRuns(name, make);
  }
  await expectFacesAtTheEdges(name, make);
  await freshRun();
  await expectRunsToDiffer(name, make);
  await expectIndependence(name, make);
}
