// Rule books with rules that the student has not seen, and what they should make of a throw.
import { fc, type StudentValue, student } from "dice-war/suite";
import { houseRule } from "../support/scorers.js";
import { type Rule, type Score, scored } from "../support/scores.js";
import { anyFace, covers, sorted, type Values, without } from "../support/throws.js";

/** A rule as its score and its dice: [60, 3, 4] gives 60 for a 3 and a 4, whenever both are there. */
export type Offer = [score: number, ...dice: number[]];
export type Example = [offers: Offer[], values: Values];

export const scoreFor = ([score, ...dice]: Offer): Score => scored(score, sorted(dice));
export const listed = (offers: Offer[]): string => `[${offers.map(scoreFor).join(", ")}]`;
export const ruleOf = (offer: Score): Rule =>
  houseRule(`${offer}`, (values) => (covers(values, offer.dice) ? offer : null));
export const bookOf = (offers: Offer[]): StudentValue =>
  new student.RuleBook(offers.map((offer) => ruleOf(scoreFor(offer)).make()));

/** The four steps of RuleBook's lesson, for such rules. */
export function rightScores([offers, values]: Example): Score[] {
  const applying = offers.map(scoreFor).filter(({ dice }) => covers(values, dice));
  const best = applying.find(({ score }) => applying.every((other) => other.score <= score));
  return best ? [best, ...rightScores([offers, without(values, best.dice)])] : [];
}

export const anyOffers = (score: fc.Arbitrary<number>): fc.Arbitrary<Offer[]> =>
  fc.array(
    fc
      .tuple(score, fc.array(anyFace, { minLength: 1, maxLength: 2 }))
      .map(([points, dice]): Offer => [points, ...dice]),
  );
