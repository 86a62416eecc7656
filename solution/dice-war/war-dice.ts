import { Dice } from "./dice.js";

/** A die whose odd values count double. */
export class WarDice extends Dice {
  override point(): number {
    if (this.value % 2 === 1) {
      return this.value * 2;
    }
    return this.value;
  }
}
