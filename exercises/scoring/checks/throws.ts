// The inputs of the suites: handfuls as plain lists of values, lowest first.

export type Values = readonly number[];

export const FACES: Values = [1, 2, 3, 4, 5, 6];

/** Every different throw of exactly this many dice. */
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

/** Every throw of up to two dice, and some of each larger size. */
export const SOME_THROWS: Values[] = [
  ...throwsUpTo(2),
  ...handfuls("111 123 222 246 333 444 456 555 666 1256 2234 3456 12345 22346 23456"),
  ...handfuls("123456 133355 223346 444666 1234566 2233446 22334466"),
];

export function alike(count: number, face: number): Values {
  return Array<number>(count).fill(face);
}

/** How many of the values are this face. */
export function tally(values: Values, face: number): number {
  let found = 0;
  for (const value of values) if (value === face) found++;
  return found;
}

/** A handful that has `amount(face)` dice of each face. */
export function byFace(amount: (face: number) => number): Values {
  return FACES.flatMap((face) => alike(Math.max(0, amount(face)), face));
}

export function distinct(values: Values): Values {
  return [...new Set(values)];
}

export function sum(values: Values): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The same values out of order, as they might land on a table. */
export function mixed(values: Values): number[] {
  return [...values.filter((_, at) => at % 2 === 1), ...values.filter((_, at) => at % 2 === 0)];
}
