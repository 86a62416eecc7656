import { Dice } from "./dice.js";
import { DiceScore } from "./dice-score.js";
import { DiceScorer } from "./dice-scorer.js";

/** Scores one die that shows a certain value. */
export class SingleValue implements DiceScorer {
  private readonly value: number;
  private readonly score: number;

  constructor(value: number, score: number) {
    this.value = value;
    this.score = score;
  }

  getScore(dice: Dice): DiceScore | null {
    if (dice.countOf(this.value) === 0) {
      return null;
    }
    return new DiceScore(new Dice([this.value]), this.score);
  }
}
