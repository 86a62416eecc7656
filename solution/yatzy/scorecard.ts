import { Dice } from "../scoring/dice.js";
import { DiceScorer } from "../scoring/dice-scorer.js";
import { OfAKind, TwoPairs } from "./alike.js";
import { Chance, Upper } from "./category.js";
import { House, LargeStraight, SmallStraight, Yatzy } from "./whole-hand.js";

const UPPER_BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

const RULES = new Map<string, DiceScorer>([
  ["ones", new Upper(1)],
  ["twos", new Upper(2)],
  ["threes", new Upper(3)],
  ["fours", new Upper(4)],
  ["fives", new Upper(5)],
  ["sixes", new Upper(6)],
  ["one pair", new OfAKind(2)],
  ["two pairs", new TwoPairs()],
  ["three alike", new OfAKind(3)],
  ["four alike", new OfAKind(4)],
  ["small straight", new SmallStraight()],
  ["large straight", new LargeStraight()],
  ["house", new House()],
  ["chance", new Chance()],
  ["yatzy", new Yatzy()],
]);

/** One player's fifteen boxes. Each is filled once. */
export class Scorecard {
  private readonly filled = new Map<string, number>();

  /** Writes the throw's points in a box, and returns them. */
  fill(box: string, dice: Dice): number {
    const rule = RULES.get(box);
    if (rule === undefined) {
      throw new RangeError(`There is no box called ${box}.`);
    }
    if (dice.count !== 5) {
      throw new RangeError(`A throw has five dice, not ${dice.count}.`);
    }
    if (this.filled.has(box)) {
      throw new Error(`The box ${box} is already filled.`);
    }

    const result = rule.getScore(dice);
    const points = result === null ? 0 : result.score;
    this.filled.set(box, points);
    return points;
  }

  get bonus(): number {
    return this.sumOf(UPPER_BOXES) >= 63 ? 50 : 0;
  }

  get total(): number {
    return this.sumOf(RULES.keys()) + this.bonus;
  }

  get isFull(): boolean {
    return this.filled.size === RULES.size;
  }

  private sumOf(boxes: Iterable<string>): number {
    let sum = 0;
    for (const box of boxes) {
      sum += this.filled.get(box) ?? 0;
    }
    return sum;
  }
}
