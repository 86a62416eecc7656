// The inputs on which a Dice is tried. The smallest come first.
import { alike, FACES, handfuls, throwsUpTo, type Values } from "../checks/throws.js";

export type Pair = readonly [Values, Values];

const LARGE: Values[] = [
  ...handfuls("1256 3456 23456 123456 133355 1234566 112233445566"),
  ...FACES.map((face) => alike(9 + face, face)),
  [...alike(10, 1), ...alike(20, 2), ...alike(2, 6)],
];

export const HANDFULS: Values[] = [...throwsUpTo(2), ...handfuls("111 113 246 355 666"), ...LARGE];

function pairsOf(some: Values[]): Pair[] {
  return some.flatMap((one) => some.map((other): Pair => [one, other]));
}

/** Handfuls that are easily taken for each other: the same sum, product, size or faces. */
const LOOK_ALIKES = ["14 23", "16 23", "112 122", "135 13", "135 15", "126 136", "156 246"];

export const PAIRS: Pair[] = [
  ...pairsOf(throwsUpTo(2, [1, 3, 6])),
  ...pairsOf(handfuls("2 4 5")),
  ...[2, 4, 5].flatMap((face) => pairsOf([alike(1, face), alike(2, face)]).slice(1)),
  ...[...LOOK_ALIKES, "333 33", "1334 2234", "11355 1555", "133355 335", "123456 246"].flatMap(
    (digits) => pairsOf(handfuls(digits)).slice(1, 3),
  ),
  ...pairsOf(handfuls("123456 112233445566")),
  ...pairsOf([alike(10, 1), alike(11, 1), [2]]),
].sort(([a, b], [c, d]) => a.length + b.length - (c.length + d.length));

/** Each value that no die shows: alone, then first, in the middle and last. */
export const BAD_INPUTS: { values: number[]; bad: number }[] = [
  (bad: number) => [bad],
  (bad: number) => [bad, 2, 5],
  (bad: number) => [2, bad, 5],
  (bad: number) => [2, 5, bad],
  (bad: number) => [1, 2, 3, 4, 5, 6, 6, bad],
].flatMap((place) =>
  [0, 7, -1, -3, 10, 2 ** 32 + 1, 0.5, 2.5, 6.5, Number.NaN, Infinity, -Infinity].map((bad) => ({
    values: place(bad),
    bad,
  })),
);
