// The handfuls that the suite tries, and two assertions that it makes again and again.
import { drawn, fc, forEach, listOf, type StudentValue, student, trying } from "dice-war/suite";
import { expect } from "vitest";
import {
  alike,
  anyFace,
  anyHandful,
  EVERY_THROW,
  FACES,
  handfuls,
  MOST_DICE,
  sorted,
  sum,
  tally,
  typed,
  type Values,
} from "../../support/throws.js";

// Dice are written as digits: "311 5" is the two handfuls [3, 1, 1] and [5].
export const HANDFULS = [
  [],
  ...handfuls("1 2 3 4 5 6 11 21 66 311 624 615243 2611345"),
  drawn(5, anyHandful),
  alike(MOST_DICE, 4),
  Array.from({ length: MOST_DICE }, (_, at) => 6 - (at % 6)),
];

export const anyFew = fc.array(anyFace, { maxLength: 3 });

const NO_FACES = [0, 7, -1, 10, 2 ** 32 + 1, 0.5, 2.5, 6.5, 3 + 2 ** -51, NaN, Infinity, -Infinity];
// These look like a face as text, or once they are cut down to fewer digits or bits.
const NEARLY_FACES = [
  ...Array.from({ length: 63 }, (_, at) => 8 + at),
  ...[-6, 1.5, 123, 234, 257, 65_537, 123_456, 1e21, 1e-7],
];
const anyOther = fc
  .oneof(fc.integer(), fc.double({ min: 1, max: 6, noNaN: true }))
  .filter((value) => !FACES.includes(value));

/** Each has one value that no die shows. */
export const BAD_HANDFULS = [
  ...NO_FACES.map((bad) => [bad]),
  ...[0, 7, 2.5, NaN].flatMap((bad) => [0, 1, 2].map((place) => [2, 5].toSpliced(place, 0, bad))),
  ...NEARLY_FACES.map((bad) => [bad]),
  drawn(
    4,
    fc.tuple(anyHandful, anyOther, anyFew).map((parts) => parts.flat()),
  ),
  [...alike(MOST_DICE - 1, 3), 7],
];

type Summary = (values: Values) => unknown;
const count: Summary = (values) => values.length;
const product: Summary = (values) => values.reduce((all, value) => all * value, 1);
const squares: Summary = (values) => sum(values.map((value) => value ** 2));

/** The smallest two handfuls that these summaries cannot tell apart. */
function lookAlikes(summaries: Summary[]): Values[] {
  const seen = new Map<string, Values>();
  for (const values of EVERY_THROW) {
    const key = summaries.map((summary) => summary(values)).join();
    const twin = seen.get(key);
    if (twin) return [twin, values];
    seen.set(key, values);
  }
  return [];
}

const LOOK_ALIKES = [[sum], [product], [sum, squares], [sum, product]].map((summaries) =>
  lookAlikes([count, ...summaries]),
);

/** Pairs that differ, though they agree in whatever sums a handful up. */
const NEAR_MISSES = [
  ...LOOK_ALIKES,
  // Beside one of each face, they have the same faces and ends too. Doubled, the same odd counts.
  ...LOOK_ALIKES.map((pair) => pair.map((values) => [...FACES, ...values, ...values])),
  // These have as many pairs as each other, and the last of them the same sum and middle.
  ...["1 2", "3 4", "6 5", "25 34"].map((pair) =>
    handfuls(pair).map((values) => [...values, ...FACES]),
  ),
];

const SMALL = [[], ...handfuls("1 6 11 61 66")];
const MEDIUM = [
  ...["2 22", "3 4", "4 44", "55 5", "222 2", "41 23", "121 122", "531 15", "156 624", "1334 2234"]
    .map(handfuls)
    .flatMap((pair) => [pair, pair.toReversed()]),
  ...["522", "312 231", "4252 2245", "11446 12256", "13551 5155", "665544332211 123456"].map(
    handfuls,
  ),
  ...NEAR_MISSES,
];
const LARGE = [
  [
    [...alike(10, 2), 4],
    [1, 4],
  ],
  [alike(10, 1), alike(11, 1)],
  [alike(16, 1), [2]],
  ...[1, 6].map((face) => [2, 3].map((odd) => [...alike(24, face), odd])),
  handfuls(`6${"123456".repeat(8)} ${"654321".repeat(8)}`),
  [alike(260, 3), [3, 4]],
];

/** Counts that are kept as the digits of one number run over, in whatever base. */
const carries = (base: number): Values[][] => [
  [alike(base, 1), [2]],
  [alike(base, 2), [1]],
  [[...alike(base, 1), 3], alike(base + 1, 2)],
  [[...alike(base, 3), 1], alike(base + 1, 2)],
];

/** Different handfuls that become the same when each is boiled down to one number or text. */
export const SAME_KEY: Values[][] = [
  ...[4, 5, 6, 7, 8, 10, 16, 17, 31, 32, 33, 37].flatMap(carries),
  // The counts 1, 11 and 11, 1, with nothing between them.
  [
    [1, ...alike(11, 2)],
    [...alike(11, 1), 2],
  ],
  // The usual 32-bit hashes, of the values and of their text.
  handfuls("1111111223333334444455666 2222222233333444444444455"),
  handfuls("11222222223344555555555555555 22223333333333333455555555556"),
  handfuls("11222223344444444444555 22222233333333344445566"),
  handfuls("11111113333333555555556 22222222444444444444455"),
  // Counts in one byte.
  [alike(256, 3), [3]],
  [alike(257, 3), [3]],
].flatMap((pair) => [pair, pair.toReversed()]);

/** The same, with many dice on both sides. Only equals() gets these, as they take time. */
export const SAME_LONG_KEY: Values[][] = [
  ...[64, 100, 256].flatMap(carries),
  [2, 3].map((odd) => [odd, ...alike(MOST_DICE - 1, 6)]),
];

/** The smallest come first. A handful that stands alone is paired with itself. */
const PAIRS = [
  ...SMALL.flatMap((mine) => SMALL.map((theirs) => [mine, [...theirs]])),
  ...MEDIUM.toSorted((a, b) => a.flat().length - b.flat().length),
  drawn(
    12,
    fc.tuple(fc.oneof(fc.array(anyFace), anyHandful), anyFew, anyFew).map(([both, a, b]) => [
      [...a, ...both],
      [...both.toReversed(), ...b],
    ]),
  ),
  ...LARGE,
];

export const code = (values: Values): string => `new Dice(${typed(values)})`;
export const text = (values: Values): string => `[${sorted(values).join(", ")}]`;

/** Every member that reads the Dice agrees that it holds these values. */
export function expectHolds(
  name: string,
  make: () => StudentValue,
  values: Values,
  faces = FACES,
): StudentValue {
  trying(name);
  const dice = make();
  trying(() => `A loop over ${name}`);
  expect(listOf(dice)).toEqual(sorted(values));
  trying(() => `For ${name}, count`);
  expect(dice.count).toBe(values.length);
  trying(() => `For ${name}, toString()`);
  expect(dice.toString()).toBe(text(values));
  for (const face of faces) {
    trying(() => `For ${name}, countOf(${face})`);
    expect(dice.countOf(face)).toBe(tally(values, face));
  }
  return dice;
}

/** Runs the check on each pair of Dice, and on a Dice with itself. Neither may change. */
export async function forEachPair(
  method: string,
  check: (a: StudentValue, b: StudentValue, mine: Values, theirs: Values) => void,
  more: Values[][] = [],
): Promise<void> {
  await forEach<Values[]>([...PAIRS, ...more], ([mine = [], theirs = mine]) => {
    const a = new student.Dice(mine);
    const b = theirs === mine ? a : new student.Dice(theirs);
    const call = (): string => `${code(mine)}.${method}(${a === b ? "itself" : code(theirs)})`;
    trying(call);
    check(a, b, mine, theirs);
    trying(() => `${call()} must leave the first Dice as it was, but left it as {}`);
    expect(listOf(a)).toEqual(sorted(mine));
    trying(() => `${call()} must leave the other Dice as it was, but left it as {}`);
    expect(listOf(b)).toEqual(sorted(theirs));
  });
}
