// Turns what the student's code gives back into plain values that can be compared and shown.
import { listOf, type StudentValue, student } from "dice-war/suite";
import { mixed, type Values } from "./throws.js";

export interface Score {
  score: number;
  dice: Values;
}

/** Something of the wrong kind, in words. */
export interface Oddity {
  odd: string;
}

export type Primitive = number | boolean | string | null | undefined;
export type Answer = Primitive | Score | Oddity | readonly Answer[];

/** An answer as a message shows it: `3`, `[1, 2]`, `50 for [5]`, `null`. */
export function shown(answer: Answer): string {
  if (typeof answer === "string") return JSON.stringify(answer);
  if (typeof answer !== "object" || answer === null) return String(answer);
  if ("odd" in answer) return answer.odd;
  if ("score" in answer) return `${shown(answer.score)} for ${shown(answer.dice)}`;
  return `[${answer.map(shown).join(", ")}]`;
}

export function same(one: Answer, other: Answer): boolean {
  return one === other || shown(one) === shown(other);
}

export function isScore(answer: Answer): answer is Score {
  return typeof answer === "object" && answer !== null && "score" in answer;
}

export function isValues(answer: Answer): answer is Values {
  return Array.isArray(answer) && answer.every((item) => typeof item === "number");
}

/** What the suite's own `Dice` hold. When one comes back, it need not be read again. */
const madeFrom = new WeakMap<object, Values>();

/** The student's `Dice` with these values. */
export function diceOf(values: Values): StudentValue {
  const dice = new student.Dice(mixed(values));
  madeFrom.set(dice, values);
  return dice;
}

/** Like `diceOf`, but makes each handful only once. It is good for one test. */
export function diceStore(make = diceOf): (values: Values) => StudentValue {
  const made = new Map<Values, StudentValue>();
  return (values) => {
    if (!made.has(values)) made.set(values, make(values));
    return made.get(values);
  };
}

/** Reads what ought to be a number, a string or a boolean. */
export function plain(value: StudentValue): Primitive | Oddity {
  if (typeof value === "function") return { odd: "a function" };
  if (typeof value === "bigint" || typeof value === "symbol") return { odd: `a ${typeof value}` };
  if (typeof value !== "object" || value === null) return value;
  return { odd: Array.isArray(value) ? "an array" : "an object" };
}

/** What a loop over the student's object gives. */
export function itemsOf(iterable: StudentValue): Answer[] {
  return listOf(iterable).map(plain);
}

/** Reads what ought to be a `Dice`. */
export function readDice(value: StudentValue): Answer {
  const known = madeFrom.get(value);
  if (known !== undefined) return known;
  if (value instanceof student.Dice) return itemsOf(value);
  return { odd: `${shown(plain(value))} (which is no Dice)` };
}

/** Reads what ought to be a `DiceScore` or `null`. */
export function readScore(value: StudentValue): Answer {
  if (typeof value !== "object" || value === null) return plain(value);
  const [score, dice] = [plain(value.score), readDice(value.scoringDice)];
  if (typeof score === "number" && isValues(dice)) return { score, dice };
  return { odd: `the score ${shown(score)} for ${shown(dice)}` };
}
