import { Dice } from "./dice.js";
import { DiceScore } from "./dice-score.js";
import { DiceScorer } from "./dice-scorer.js";

/** Scores all the dice when they form a run, such as 2, 3, 4. */
export class Straight implements DiceScorer {
  private readonly score: number;

  constructor(score: number) {
    this.score = score;
  }

  getScore(dice: Dice): DiceScore | null {
    if (dice.count === 0) {
      return null;
    }

    // The values come lowest first, so each must be one more than the one before it.
    const values = [...dice];
    for (let i = 1; i < values.length; i++) {
      if (values[i] !== values[i - 1] + 1) {
        return null;
      }
    }
    return new DiceScore(dice, this.score);
  }
}
