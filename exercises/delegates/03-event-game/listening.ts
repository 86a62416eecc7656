// Listens to a student's game and notes what it tells. Nothing here judges it.
import type { StudentValue } from "dice-war/suite";
import { printedBy, student, trying } from "dice-war/suite";
import { expect } from "vitest";
import { shown } from "../../dice-war/findings.js";

export const FIELDS = [
  "round",
  "playerDice",
  "playerPoints",
  "computerDice",
  "computerPoints",
] as const;

/** A copy of a RoundResult, as it was when it was read. */
export type Told = Record<(typeof FIELDS)[number], unknown>;

export function copyOf(result: StudentValue): Told {
  return Object.fromEntries(FIELDS.map((field) => [field, result?.[field]])) as Told;
}

export function newGame(dice: number, rounds: number): StudentValue {
  trying(`new EventGame(${dice}, ${rounds})`);
  return new student.EventGame(dice, rounds);
}

/** Plays the game to its end, and gives what it printed. */
export function play(game: StudentValue): Promise<string> {
  return printedBy(() => game.play());
}

export interface Heard {
  call: string;
  dice: number;
  rounds: number;
  told: Told[];
}

export async function listenTo(dice: number, rounds: number): Promise<Heard> {
  const game = newGame(dice, rounds);
  const told: Told[] = [];
  game.onRound((result: StudentValue) => void told.push(copyOf(result)));
  await play(game);
  return { call: `new EventGame(${dice}, ${rounds})`, dice, rounds, told };
}

/** Listeners that write their letter and the round's number in one log: "A1 B1 A2 B2". */
export class Audience {
  private readonly heard: string[] = [];

  constructor(readonly game: StudentValue) {}

  get log(): string {
    return this.heard.join(" ");
  }

  /** Adds a listener, and gives a function that calls what onRound() returned for it. */
  add(letter: string, then: (round: unknown) => void = () => {}): () => void {
    const stop = this.game.onRound((result: StudentValue) => {
      this.heard.push(`${letter}${shown(result?.round)}`);
      then(result?.round);
    });
    return () => {
      if (typeof stop === "function") stop();
      else expect.fail(`onRound() returned ${shown(stop)}, not a function.`);
    };
  }
}
