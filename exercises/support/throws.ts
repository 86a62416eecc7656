// The inputs of the scoring suites: handfuls of dice as plain lists of values.
// The Farkle game uses this file too, so it may import nothing that needs vitest.
import { fc } from "dice-war/suite";

export type Values = readonly number[];

export const FACES: Values = [1, 2, 3, 4, 5, 6];

/** Every different throw of exactly this many dice, each with its values lowest first. */
export function throwsOf(count: number, faces: Values = FACES): Values[] {
  if (count === 0) return [[]];
  return throwsOf(count - 1, faces).flatMap((start) =>
    faces.filter((face) => face >= (start.at(-1) ?? 1)).map((face) => [...start, face]),
  );
}

/** Every different throw of up to this many dice, the smallest first. */
export function throwsUpTo(count: number, faces: Values = FACES): Values[] {
  return Array.from({ length: count + 1 }, (_, size) => throwsOf(size, faces)).flat();
}

/** `handfuls("113 25")` is `[[1, 1, 3], [2, 5]]`. */
export function handfuls(digits: string): Values[] {
  return digits.split(" ").map((word) => [...word].map(Number));
}

/** All 924 throws of up to six dice. */
export const EVERY_THROW: Values[] = throwsUpTo(6);

/** Every throw of up to two dice, and some of each size up to six. */
export const SOME_THROWS: Values[] = [
  ...throwsUpTo(2),
  ...handfuls("111 123 222 246 456 555 1256 2234 3456 12345 22346 123456 133355 223346 444666"),
];

/** The lessons promise no throw of more dice than this. Slow sorts need their time. */
export const MOST_DICE = 300;

// The seed picks from these.
export const anyFace = fc.integer({ min: 1, max: 6 });
export const anyThrow = fc.array(anyFace, { maxLength: 6 }).map(sorted);
export const anyHandful = fc.array(anyFace, { maxLength: 40, size: "max" });
export const anyScore = fc.oneof(fc.nat(10), fc.nat(3000), fc.nat(10 ** 10));

/** As the array would be typed: `[3, 1, 1]`, or with a long row, `[2, ...Array(40).fill(3)]`. */
export function typed(values: Values): string {
  if (values.length <= 12) return `[${values.join(", ")}]`;
  if (new Set(values).size === 1) return `Array(${values.length}).fill(${values[0]})`;
  return `[${values.join(", ")}]`.replace(
    /\b(\d)(, \1\b){12,}/g,
    (row, face) => `...Array(${row.split(",").length}).fill(${face})`,
  );
}

export function sorted(values: Values): Values {
  return values.toSorted((a, b) => a - b);
}

export function alike(count: number, face: number): Values {
  return Array<number>(count).fill(face);
}

/** How many of the values are this face. */
export function tally(values: Values, face: number): number {
  let found = 0;
  for (const value of values) if (value === face) found++;
  return found;
}

export function sum(values: Values): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Whether the first has at least as many of each face as the second. */
export function covers(mine: Values, theirs: Values): boolean {
  return FACES.every((face) => tally(mine, face) >= tally(theirs, face));
}

/** What is left of the first, lowest first, when the second is taken away. */
export function without(mine: Values, theirs: Values): Values {
  return FACES.flatMap((face) => alike(Math.max(0, tally(mine, face) - tally(theirs, face)), face));
}
