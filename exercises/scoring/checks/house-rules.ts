// Rules of the suites' own, to hand to a student's class that takes any DiceScorer.
import { type StudentValue, student } from "dice-war/suite";
import { diceOf, isValues, readDice, type Score, shown } from "./answers.js";
import { fail } from "./sweep.js";
import type { Values } from "./throws.js";

export interface HouseRule {
  /** How messages name it, such as `a rule for a 5`. */
  name: string;
  offer(values: Values): Score | null;
}

export function ruleFor(face: number, score: number): HouseRule {
  return {
    name: score === 0 ? `a rule that gives 0 for a ${face}` : `a rule for a ${face}`,
    offer: (values) => (values.includes(face) ? { score, dice: [face] } : null),
  };
}

/** The rule as a DiceScorer that is none of the student's classes. */
export function asScorer(rule: HouseRule): StudentValue {
  const results = new Map<string, StudentValue>();
  return {
    getScore(dice: StudentValue): StudentValue {
      const values = readDice(dice);
      if (!isValues(values)) fail(`The getScore() of ${rule.name} was given ${shown(values)}.`);
      const offer = rule.offer(values);
      if (offer === null) return null;
      const key = shown(offer);
      if (!results.has(key))
        results.set(key, new student.DiceScore(diceOf(offer.dice), offer.score));
      return results.get(key);
    },
  };
}
