// Finds out what a game does with its private cups and totals.
import { freshRun, printedBy, type StudentValue, student, trying } from "dice-war/suite";
import { facesIn, sum, worth } from "../../support/dice.js";
import {
  callStack,
  fixPoints,
  loadedDice,
  watchAllCalls,
  watchable,
  watchCalls,
  watchRolls,
  watchThrows,
} from "../../support/watch.js";
import { Printout, SIDES, type Side } from "../printout.js";
import { newGame, play, type Size, size } from "./helpers.js";

// Loaded dice are written as digits, a word for each throw of a cup.
const RARE_THROWS = "11111 55555 55555 11111 66666 66666 12345 23456 22222 33333 44444 11122";
/** In this game each side in turn gets far ahead, and then come the rare throws. */
export const WILD_GAME = size(5, 18);
const WILD_THROWS = "55555 11111 ".repeat(4) + "11111 55555 ".repeat(8) + RARE_THROWS;

/** A rout each way, nothing but ties, a draw without a tie, and throws that luck seldom brings. */
export const LOADED_GAMES: [Size, throws: string][] = [
  [size(5, 8), "55555 11111"],
  [size(5, 8), "11111 55555"],
  [size(2, 4), "66 66"],
  [size(1, 1), "2 2"],
  [size(1, 2), "5 1 1 5"],
  [size(5, 6), RARE_THROWS],
];

function loadThrows(
  load: ReturnType<typeof loadedDice>,
  { dice, rounds }: Size,
  throws: string,
): void {
  load((throws.match(/\d/g) ?? []).map(Number), 2 * dice * rounds);
}

/** What a game prints when its cups land on these throws in turn. */
export async function loadedGame(size: Size, throws: string): Promise<Printout> {
  await freshRun();
  trying(`${size.name}.startGame()`);
  const [load, game] = [loadedDice(), newGame(size)];
  loadThrows(load, size, throws);
  return play(game, "startGame");
}

/** A game, and how often cups were rolled in it and in a single round, if that can be seen. */
export async function cupsRolled(
  size: Size,
): Promise<{ game: Printout; inGame?: number; inRound?: number }> {
  const [load, watch] = [loadedDice(), watchThrows(size.dice)];
  const whole = newGame(size);
  if (size.name === WILD_GAME.name) loadThrows(load, size, WILD_THROWS);
  let game = new Printout("");
  const { objects, perThrow } = await watch(async () => {
    game = await play(whole, "startGame");
  });
  if (objects.length === 0 || perThrow === 0) return { game };
  const another = newGame(size);
  const round = await watch(() => play(another, "playRound"));
  return {
    game,
    inGame: objects.length / perThrow,
    inRound: round.objects.length / round.perThrow,
  };
}

export async function playsWithOneCup(): Promise<boolean> {
  const [watch, game] = [watchThrows(2), new student.Game(2, 2)];
  const { objects, perThrow, perCup } = await watch(() => play(game, "playRound"));
  return objects.length > perThrow && new Set(objects).size <= perCup;
}

export async function gamesShareACup(): Promise<boolean> {
  await freshRun();
  const [watch, a, b] = [watchThrows(2), new student.Game(2, 2), new student.Game(2, 2)];
  const ofA = await watch(() => play(a, "playRound"));
  const ofB = await watch(() => play(b, "playRound"));
  return ofA.objects.some((each) => ofB.objects.includes(each));
}

/** Whether both sides' lines show throws of the same cup. A throw is known by its faces, in any order. */
export async function swapsCups(): Promise<boolean> {
  await freshRun();
  const load = loadedDice();
  const throws: { cup: unknown; faces: number[] }[] = [];
  const isWatched = watchCalls(watchable("WarDiceCup").prototype, "rollAll", (cup) => {
    try {
      throws.push({ cup, faces: facesIn(cup.toString()) });
    } catch {
      // Its constructor has rolled it before it was ready to be read.
    }
  });
  const [dice, values]: [unknown[], number[]] = [[], []];
  if (!isWatched) watchRolls((die) => dice.push(die) && values.push(die.value));

  trying("new Game(9, 6).startGame()");
  const whole = new student.Game(9, 6);
  // A tie and a clear win for each side come first.
  loadThrows(load, size(9, 3), "123456123 444444466 555555552 111111114 111113111 555565555");
  const game = await play(whole, "startGame");

  // A cup that cannot be watched is known by its dice: nine that were rolled one after the other.
  for (let end = dice.length; end >= 9; end -= 9) {
    const nine = new Set(dice.slice(end - 9, end).map((die) => dice.indexOf(die)));
    const faces = values.slice(end - 9, end);
    if (nine.size === 9) throws.push({ cup: String([...nine].sort()), faces });
  }
  const cupThatShowed = (shown: number[]): unknown[] => {
    const alike = throws.filter(
      ({ faces }) => String(faces.toSorted()) === String(shown.toSorted()),
    );
    return alike.length === 1 ? alike.map(({ cup }) => cup) : [];
  };
  const [player = [], computer = []] = SIDES.map((side) =>
    game.throwsOf(side).flatMap(cupThatShowed),
  );
  return player.some((cup) => computer.includes(cup));
}

/** A long game whose cups give 1,000 points a throw, as a hundred fives do, if they can be made to. */
export async function highScoringGame(): Promise<Printout> {
  await freshRun();
  fixPoints(1000);
  // A game may refuse points that its dice cannot give.
  return play(new student.Game(1, 70), "startGame").catch(() => new Printout(""));
}

/**
 * Whether playRound() adds to the totals. Nothing public shows them, and startGame() is free to set
 * them to 0 or to keep a sum of its own, so any one of four signs will do. A game that shows no
 * sign of adding even when it is started is believed.
 */
export async function addsWhenCalledAlone(): Promise<boolean> {
  const shows = async (sign: () => Promise<boolean>): Promise<boolean> => {
    await freshRun();
    return sign().catch(() => false);
  };
  if (await shows(countsAnEarlierRound)) return true;
  for (const sign of [keepsThePoints, usesThePoints])
    if (await shows(() => sign("alone"))) return true;
  // The last sign comes from a started game, so it holds only if a round does no more there.
  if (await shows(countsRoundsInPairs)) return !(await shows(() => usesThePoints("in a game")));
  for (const sign of [keepsThePoints, usesThePoints])
    if (await shows(() => sign("whole game"))) return false;
  return true;
}

function hasRightTotals(game: Printout): boolean {
  return SIDES.every((side) => game.totalOf(side) === game.pointsOf(side));
}

async function countsAnEarlierRound(): Promise<boolean> {
  const game = new student.Game(4, 4);
  const first = await printedBy(() => game.playRound());
  return hasRightTotals(new Printout(first + (await printedBy(() => game.startGame()))));
}

/** Starts a game, with `instead` in the place of each of its calls of playRound(). */
async function startWith(
  game: StudentValue,
  instead: (playRound: () => StudentValue) => unknown,
): Promise<Printout> {
  const original = game.playRound;
  Reflect.set(game, "playRound", (...given: unknown[]) =>
    instead(() => Reflect.apply(original, game, given)),
  );
  return new Printout(await printedBy(() => game.startGame()));
}

/** Every other call plays two rounds, and the rest none. A startGame() that adds sees only half. */
async function countsRoundsInPairs(): Promise<boolean> {
  let calls = 0;
  let result: StudentValue;
  const whole = new student.Game(12, 8);
  const game = await startWith(whole, (playRound) => {
    if (calls++ % 2 === 1) return result;
    playRound();
    result = playRound();
    return result;
  });
  // Where the totals are in sight now, an earlier sign should have seen them too.
  const areInSight = SIDES.every((side) => numbersIn(whole).includes(game.pointsOf(side)));
  return calls > 0 && hasRightTotals(game) && !areInSight;
}

/** The numbers in a game's fields. `#private` ones stay hidden, and so does a ring of objects. */
function numbersIn(game: StudentValue): number[] {
  try {
    return (JSON.stringify(game).match(/\d+/g) ?? []).map(Number);
  } catch {
    return [];
  }
}

/** The sums, or each round's points, can be seen in its fields. */
async function keepsThePoints(played: "alone" | "whole game"): Promise<boolean> {
  const game = new student.Game(30, 4);
  const calls = played === "alone" ? Array<string>(4).fill("playRound") : ["startGame"];
  let text = "";
  for (const method of calls) text += await printedBy(() => game[method]());
  const kept = numbersIn(game);
  return SIDES.every((side) => {
    const points = new Printout(text).throwsOf(side).map(worth);
    return kept.includes(sum(points)) || points.every((each) => kept.includes(each));
  });
}

/** During a round, the cups' points are taken as numbers for something else than printing. */
async function usesThePoints(played: "alone" | "in a game" | "whole game"): Promise<boolean> {
  const numbers: number[] = [];
  const next = (): number => 1000 * numbers.push(1000 * (numbers.length + 1));
  const points = { valueOf: next, toString: () => "" };
  let taken = numbers;
  Reflect.set(watchable("WarDiceCup").prototype, "point", () => {
    // What is added up only after the last round is left out.
    if (played === "whole game") taken = [...numbers];
    return points;
  });
  const game = new student.Game(2, 2);
  const noting = (playRound: () => unknown): void => {
    const before = numbers.length;
    playRound();
    taken = numbers.slice(before);
  };
  const { text } = await (played === "in a game"
    ? startWith(game, noting)
    : play(game, played === "alone" ? "playRound" : "startGame"));
  const [rounds = ""] = text.split(/game over/i);
  return taken.filter((number) => !rounds.includes(String(number))).length >= SIDES.length;
}

/** Each side's total in a game, and its dice's points, when another game plays between its rounds. */
export async function playedAround(): Promise<[Side, number | undefined, number][]> {
  await freshRun();
  trying("Two games that take turns");
  const other = new student.Game(3, 9);
  const mixed = await startWith(new student.Game(2, 3), (playRound) => {
    other.playRound();
    return playRound();
  });
  return SIDES.map((side) => {
    const own = mixed.throwsOf(side).filter((faces) => faces.length === 2);
    // The other game's lines may come last, if it prints from a timer.
    return [side, mixed.totalOf(side) ?? worth(own.flat()), worth(own.flat())];
  });
}

/** Whether a round gets its dice from somewhere else than the cups. */
export async function rollsWithoutCups(): Promise<boolean> {
  await freshRun();
  const stack = callStack();
  let [cupCalls, callers] = [0, ""];
  watchAllCalls(watchable("WarDiceCup"), () => cupCalls++);
  watchRolls(() => {
    callers += stack().join();
  });
  const [cup, game] = [new student.WarDiceCup(1), new student.Game(2, 2)];
  [cupCalls, callers] = [0, ""];
  cup.rollAll();
  const canBeSeen = cupCalls > 0 && callers.includes("rollAll");
  [cupCalls, callers] = [0, ""];
  await printedBy(() => game.playRound());
  return canBeSeen && cupCalls === 0 && !callers.includes("rollAll");
}
