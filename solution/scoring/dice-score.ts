import { Dice } from "./dice.js";

/** The dice that scored, and what they are worth. */
export class DiceScore {
  readonly scoringDice: Dice;
  readonly score: number;

  constructor(scoringDice: Dice, score: number) {
    this.scoringDice = scoringDice;
    this.score = score;
  }
}
