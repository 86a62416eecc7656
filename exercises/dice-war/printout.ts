// Reads a printed game, however badly it is laid out, and writes it as it should be.
import { linesOf } from "dice-war/suite";
import { worth, written } from "../support/dice.js";

export const SIDES = ["Player", "Computer"] as const;
export type Side = (typeof SIDES)[number];

/** A line that shows dice. */
export interface Roll {
  side: Side;
  faces: number[];
  /** The first number after the dice, or else what stands in its place. */
  total: number | string;
}

const DIE = /\[(\d{1,2})\]/g;
const NUMBER = /-?\d+(\.\d+)?|NaN|undefined/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
const COLOUR = /\u001b\[[\d;]*m/g;

export class Printout {
  /** In the order that they were printed. */
  readonly rolls: Roll[] = [];
  private readonly throws: Record<Side, number[][]> = { Player: [], Computer: [] };
  /** The lines after the last roll. */
  private ending: string[] = [];

  constructor(readonly text: string) {
    for (const line of linesOf(text.replace(COLOUR, ""))) {
      const dice = [...line.matchAll(DIE)];
      const last = dice.at(-1);
      // Dice with no words about them are a stray line, such as debugging output.
      if (last === undefined || !/player|computer|rolled|total/i.test(line)) {
        this.ending.push(line);
        continue;
      }
      const rest = line.slice(last.index + last[0].length);
      this.ending = [];
      this.rolls.push({
        side: sideNamedIn(line) ?? (this.rolls.at(-1)?.side === "Player" ? "Computer" : "Player"),
        faces: dice.map((die) => Number(die[1])),
        total: numberIn(rest) ?? rest.replace(/^.*?total( of)?:?/i, "").trim(),
      });
    }
    for (const { side, faces } of this.rolls) this.throws[side].push(faces);
  }

  throwsOf(side: Side): number[][] {
    return this.throws[side];
  }

  /** What all of the side's dice are worth. */
  pointsOf(side: Side): number {
    return worth(this.throwsOf(side).flat());
  }

  /** For each round, how many more points Player's dice are worth than Computer's. */
  leads(): number[] {
    const computer = this.throwsOf("Computer");
    return this.throwsOf("Player").map(
      (faces, round) => worth(faces) - worth(computer[round] ?? []),
    );
  }

  /** 1 if Player has won, -1 if Computer has, and 0 for a draw. */
  outcome(): number {
    return Math.sign(this.pointsOf("Player") - this.pointsOf("Computer"));
  }

  /** The total that the side is given at the end. */
  totalOf(side: Side): number | undefined {
    const line = this.ending.findLast(
      (each) => sideNamedIn(each) === side && /total|points/i.test(each),
    );
    return numberIn(line ?? "");
  }

  /** The two lines of a round, from 0, as they should be for the dice that were shown. */
  expectedRound(round: number): string[] {
    return SIDES.map((side) => {
      const faces = this.throws[side][round] ?? [];
      return `${side.padEnd(8)} rolled ${written(faces)} a total of: ${worth(faces)}`;
    });
  }

  /** The whole game as it should be for the dice that were shown. Check their number first. */
  expectedGame(): string[] {
    return [
      ...this.throwsOf("Player").flatMap((_, round) => [
        `--- Round ${round + 1} ---`,
        ...this.expectedRound(round),
        "",
      ]),
      "--- Game Over ---",
      ...SIDES.map((side) => `${side.padEnd(8)} total points: ${this.pointsOf(side)}`),
    ];
  }
}

function sideNamedIn(line: string): Side | undefined {
  return SIDES.find((side) => line.toLowerCase().includes(side.toLowerCase()));
}

function numberIn(text: string): number | undefined {
  const found = text.match(NUMBER)?.[0];
  return found === undefined || found === "undefined" ? undefined : Number(found);
}
