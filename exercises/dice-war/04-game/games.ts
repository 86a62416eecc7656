// Plays a student's game and notes what it prints. Nothing here judges it.
import type { StudentValue } from "dice-war/suite";
import { freshRun, printedBy, student, trying } from "dice-war/suite";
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

/** Each game is alone in its run, so that games that share something fail only the test for that. */
export async function playEach(sizes: Size[], method: string): Promise<Played[]> {
  const played: Played[] = [];
  for (const size of sizes) {
    if (played.length > 0) await freshRun();
    played.push(await play(newGame(size), size, method));
  }
  return played;
}

/** Plays a whole game, in which something else happens before each call of playRound(). */
export async function playInterrupted(
  game: StudentValue,
  size: Size,
  interrupt: (playRound: () => unknown) => void,
): Promise<Played> {
  const original = game.playRound;
  Reflect.set(game, "playRound", (...given: unknown[]) => {
    const playRound = (): unknown => Reflect.apply(original, game, given);
    interrupt(playRound);
    return playRound();
  });
  return play(game, size, "startGame");
}
