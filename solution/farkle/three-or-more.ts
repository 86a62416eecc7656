import { Dice } from "../scoring/dice.js";
import { DiceScore } from "../scoring/dice-score.js";
import { DiceScorer } from "../scoring/dice-scorer.js";

/** Scores three or more dice that show the same face. */
export class ThreeOrMore implements DiceScorer {
  getScore(dice: Dice): DiceScore | null {
    let best: DiceScore | null = null;
    for (let face = 1; face <= 6; face++) {
      const alike = new Dice([...dice].filter((value) => value === face));
      if (alike.count >= 3) {
        const score = this.pointsFor(face, alike.count);
        if (best === null || score > best.score) {
          best = new DiceScore(alike, score);
        }
      }
    }
    return best;
  }

  private pointsFor(face: number, count: number): number {
    const forThree = face === 1 ? 1000 : face * 100;
    return forThree * 2 ** (count - 3);
  }
}
