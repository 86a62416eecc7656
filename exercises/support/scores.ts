// From plain values to the student's Dice and DiceScore, and back.
import { listOf, type StudentValue, show, student } from "dice-war/suite";
import type { Values } from "./throws.js";

/** A DiceScore as plain values. */
export class Score {
  constructor(
    readonly score: number,
    readonly dice: Values,
  ) {}

  toString(): string {
    return `${show(this.score)} for ${show(this.dice)}`;
  }
}

export function scored(score: number, dice: Values): Score {
  return new Score(score, dice);
}

/** A scorer: its name in messages, how it is made, and the right answer for each throw. */
export interface Rule {
  name: string;
  make(): StudentValue;
  answer(values: Values): Score | null;
}

/** What `diceOf` has made. When such a Dice comes back, it need not be read again. */
export const madeFrom = new WeakMap<object, Values>();

/** The student's Dice for values that are listed lowest first. It is given them out of order. */
export function diceOf(values: Values): StudentValue {
  const mixed: number[] = [];
  for (const start of [1, 0]) {
    for (let at = start; at < values.length; at += 2) mixed.push(values[at] as number);
  }
  const dice = new student.Dice(mixed);
  madeFrom.set(dice, values);
  return dice;
}

/** The values of what ought to be a Dice. */
export function valuesOf(dice: StudentValue): StudentValue {
  const values = madeFrom.get(dice) ?? (dice instanceof student.Dice && listOf(dice));
  if (values) return values;
  const text = `${show(dice)} (which is no Dice)`;
  return { toString: () => text };
}

/** What ought to be a DiceScore, as a `Score`. `null` stays `null`. */
export function scoreOf(result: StudentValue): StudentValue {
  if (typeof result !== "object" || result === null) return result;
  return scored(result.score, valuesOf(result.scoringDice));
}

/** What ought to be an array of DiceScores. */
export function scoresOf(results: StudentValue): StudentValue {
  return Array.isArray(results) ? listOf(results).map(scoreOf) : results;
}

/** Scores that a class may refuse with an error. If it takes one, it may not change it. */
export const ODD_SCORES = [-50, 2.5, 1 / 3, 0.1, 0.9];

export function throwsError(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch {
    return true;
  }
}
