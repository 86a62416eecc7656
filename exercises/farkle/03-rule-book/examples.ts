// Rule books that are not Farkle's, each with a throw and what it scores.
import { type Score, shown } from "../../scoring/checks/answers.js";
import type { HouseRule } from "../../scoring/checks/house-rules.js";
import { alike, tally, type Values } from "../../scoring/checks/throws.js";

export interface Example {
  rules: HouseRule[];
  dice: Values;
  scores: Score[];
}

const worth = (score: number, ...dice: number[]): Score => ({ score, dice });

/** A rule that makes this offer whenever its dice are there. */
function offering(offer: Score): HouseRule {
  return {
    name: shown(offer),
    offer: (values) =>
      offer.dice.every((face) => tally(values, face) >= tally(offer.dice, face)) ? offer : null,
  };
}

/** `taken` has the positions in `offers` of the scores, in order. */
function example(offers: Score[], dice: Values, taken: number[]): Example {
  return { rules: offers.map(offering), dice, scores: taken.flatMap((at) => offers[at] ?? []) };
}

export const ODD_BOOKS: Example[] = [
  example([], [1, 5], []),
  example([worth(20, 2)], [1, 2, 5], [0]),
  example([worth(0, 2)], [2], [0]),
  example([worth(200, 2), worth(1000, 3), worth(30, 4)], [2, 3, 4], [1, 0, 2]),
  example([worth(10, 2, 3), worth(90, 3)], [2, 3], [1]),
  example([worth(80, 2), worth(100, 2, 3), worth(80, 3)], [2, 3], [1]),
  example([worth(5, 6)], alike(8, 6), [...alike(8, 0)]),
];

export const TIES: Example[] = [
  example([worth(60, 2), worth(60, 3)], [2, 3], [0, 1]),
  example([worth(60, 3), worth(60, 2)], [2, 3], [0, 1]),
  example([worth(60, 3), worth(60, 3, 4)], [3, 4], [0]),
  example([worth(60, 3, 4), worth(60, 3)], [3, 4], [0]),
  example([worth(60, 4), worth(60, 3), worth(90, 2)], [2, 3, 4], [2, 0, 1]),
];

const LAST_DIE: HouseRule = {
  name: "500 for a last die",
  offer: (values) => (values.length === 1 ? worth(500, ...values) : null),
};
const HIGHEST_DIE: HouseRule = {
  name: "10 times the highest die",
  offer: (values) => values.slice(-1).map((face) => worth(10 * face, face))[0] ?? null,
};

export const LEFTOVERS: Example[] = [
  {
    rules: [LAST_DIE, offering(worth(20, 2))],
    dice: [2, 6],
    scores: [worth(20, 2), worth(500, 6)],
  },
  {
    rules: [LAST_DIE, offering(worth(20, 2))],
    dice: [2, 2],
    scores: [worth(20, 2), worth(500, 2)],
  },
  {
    rules: [HIGHEST_DIE, offering(worth(45, 3))],
    dice: [3, 4, 6],
    scores: [worth(60, 6), worth(45, 3), worth(40, 4)],
  },
];
