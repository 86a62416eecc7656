import { Dice } from "./dice.js";
import { DiceScore } from "./dice-score.js";
import { DiceScorer } from "./dice-scorer.js";

/** Scores all the dice when there are enough of them and no other rule applies. */
export class Nothing implements DiceScorer {
  private readonly minimumDice: number;
  private readonly score: number;
  private readonly otherRules: DiceScorer[];

  constructor(minimumDice: number, score: number, ...otherRules: DiceScorer[]) {
    this.minimumDice = minimumDice;
    this.score = score;
    this.otherRules = otherRules;
  }

  getScore(dice: Dice): DiceScore | null {
    if (dice.count < this.minimumDice) {
      return null;
    }
    for (const rule of this.otherRules) {
      if (rule.getScore(dice) !== null) {
        return null;
      }
    }
    return new DiceScore(dice, this.score);
  }
}
