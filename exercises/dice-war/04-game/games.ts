// Plays a student's game and notes what it prints. Nothing here judges it.
import type { StudentValue } from "dice-war/suite";
import { printedBy, student, trying } from "dice-war/suite";
import type { Printout, Size } from "../printout.js";
import { readPrintout } from "../printout.js";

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
