// Plays a student's game and notes what it prints. Nothing here judges it.
import type { StudentValue } from "dice-war/suite";
import { freshRun, printedBy, student, trying } from "dice-war/suite";
import type { Printout, Size } from "../printout.js";
import { pointsOf, readPrintout } from "../printout.js";
import { watchMethod, watchMethods } from "../watching.js";

export interface Played extends Size, Printout {
  /** What the student wrote to get this, such as `new Game(5, 2).startGame()`. */
  call: string;
}

export function newGame({ dice, rounds }: Size): StudentValue {
  trying(`new Game(${dice}, ${rounds})`);
  return new student.Game(dice, rounds);
}

/** Calls a method of a game that has this size. */
export async function play(game: StudentValue, size: Size, method: string): Promise<Played> {
  const call = `new Game(${size.dice}, ${size.rounds}).${method}()`;
  trying(call);
  return { ...size, call, ...readPrintout(await printedBy(() => game[method]())) };
}

export function playGame(size: Size): Promise<Played> {
  return play(newGame(size), size, "startGame");
}

/**
 * The smallest games, until one has been won, one lost and one drawn. Games that are played apart
 * have a run each, so they cannot share anything.
 */
export async function playEveryEnding(company: "together" | "apart"): Promise<Played[]> {
  const byEnding = new Map<number, Played>();
  for (let games = 0; games < 60 && byEnding.size < 3; games++) {
    if (company === "apart") await freshRun();
    const game = await playGame({ dice: 1, rounds: 1 });
    byEnding.set(Math.sign(pointsOf(game, "Player") - pointsOf(game, "Computer")), game);
  }
  return [...byEnding.values()];
}

/** The objects that a round was played with. A watch that cannot see them gives no cups. */
export interface Equipment {
  cups: Set<unknown> | undefined;
  dice: Set<unknown>;
}

/** Plays a round in each of so many new games. */
export async function equipmentOf(size: Size, games: number): Promise<Equipment[]> {
  let [cups, dice] = [new Set<unknown>(), new Set<unknown>()];
  const watched = watchMethods(student.WarDiceCup, (cup) => cups.add(cup));
  new student.WarDiceCup(1).rollAll();
  const seesCups = watched.includes("rollAll") && cups.size > 0;
  if (!seesCups) watchMethod(student.WarDice, "roll", (die) => dice.add(die));
  const all: Equipment[] = [];
  while (all.length < games) {
    [cups, dice] = [new Set(), new Set()];
    await play(newGame(size), size, "playRound");
    all.push({ cups: seesCups ? cups : undefined, dice });
  }
  return all;
}

/** Plays a whole game, with `instead` in the place of each call of playRound(). */
export async function playWith(
  game: StudentValue,
  size: Size,
  instead: (playRound: () => StudentValue) => unknown,
): Promise<Played> {
  const original = game.playRound;
  Reflect.set(game, "playRound", (...given: unknown[]) =>
    instead(() => Reflect.apply(original, game, given)),
  );
  return play(game, size, "startGame");
}

/**
 * Plays a whole game in which playRound() plays two rounds and none by turns. Its totals stay right
 * if playRound() adds the points, even where startGame() begins by setting them back to 0.
 */
export function playInPairs(size: Size): Promise<Played> {
  let isAhead = false;
  let result: StudentValue;
  return playWith(newGame(size), size, (playRound) => {
    if (isAhead) {
      isAhead = false;
      return result;
    }
    result = playRound();
    // A round that is still under way is left to finish.
    if (typeof result?.then === "function") return result;
    isAhead = true;
    result = playRound();
    return result;
  });
}
