import { Dice } from "../scoring/dice.js";
import { DiceScore } from "../scoring/dice-score.js";
import { DiceScorer } from "../scoring/dice-scorer.js";

/** One box on the scorecard. A subclass says which dice count, and this class does the rest. */
export abstract class Category implements DiceScorer {
  /** The dice that count in this category: none, if the throw does not fit. */
  abstract pick(dice: Dice): Dice;

  /** What the picked dice are worth: their sum, unless a subclass says otherwise. */
  pointsFor(picked: Dice): number {
    let sum = 0;
    for (const value of picked) {
      sum += value;
    }
    return sum;
  }

  getScore(dice: Dice): DiceScore | null {
    const picked = this.pick(dice);
    if (picked.count === 0) {
      return null;
    }
    return new DiceScore(picked, this.pointsFor(picked));
  }
}

/** Any throw: all the dice count. */
export class Chance extends Category {
  override pick(dice: Dice): Dice {
    return dice;
  }
}

/** Ones to sixes: the dice that show one face. */
export class Upper extends Category {
  private readonly face: number;

  constructor(face: number) {
    super();
    this.face = face;
  }

  override pick(dice: Dice): Dice {
    return new Dice([...dice].filter((value) => value === this.face));
  }
}
