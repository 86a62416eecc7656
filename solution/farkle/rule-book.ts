import { Dice } from "../scoring/dice.js";
import { DiceScore } from "../scoring/dice-score.js";
import { DiceScorer } from "../scoring/dice-scorer.js";

/** Scores a throw with any list of rules. */
export class RuleBook {
  private readonly rules: DiceScorer[];

  constructor(rules: DiceScorer[]) {
    this.rules = [...rules];
  }

  /** Takes the best score, removes its dice, and repeats until no rule applies. */
  scoresFor(dice: Dice): DiceScore[] {
    const scores: DiceScore[] = [];
    let remaining = dice;
    let best = this.bestScore(remaining);
    while (best !== null) {
      scores.push(best);
      remaining = remaining.remove(best.scoringDice);
      best = this.bestScore(remaining);
    }
    return scores;
  }

  pointsFor(dice: Dice): number {
    let points = 0;
    for (const result of this.scoresFor(dice)) {
      points += result.score;
    }
    return points;
  }

  private bestScore(dice: Dice): DiceScore | null {
    let best: DiceScore | null = null;
    for (const rule of this.rules) {
      const result = rule.getScore(dice);
      if (result !== null && (best === null || result.score > best.score)) {
        best = result;
      }
    }
    return best;
  }
}
