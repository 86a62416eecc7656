import { Dice } from "../scoring/dice.js";
import { DiceScore } from "../scoring/dice-score.js";
import { DiceScorer } from "../scoring/dice-scorer.js";

/** Lets another rule apply only to a whole throw of six dice. */
export class WholeThrow implements DiceScorer {
  private readonly rule: DiceScorer;

  constructor(rule: DiceScorer) {
    this.rule = rule;
  }

  getScore(dice: Dice): DiceScore | null {
    if (dice.count !== 6) {
      return null;
    }
    return this.rule.getScore(dice);
  }
}
