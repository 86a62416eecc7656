import { WarDice } from "./war-dice.js";

/** A cup of war dice that are rolled together. */
export class WarDiceCup {
  private readonly dice: WarDice[] = [];

  constructor(numberOfDice: number) {
    for (let i = 0; i < numberOfDice; i++) {
      this.dice.push(new WarDice());
    }
  }

  rollAll(): void {
    for (const die of this.dice) {
      die.roll();
    }
  }

  point(): number {
    let total = 0;
    for (const die of this.dice) {
      total += die.point();
    }
    return total;
  }

  toString(): string {
    return this.dice.map((die) => die.toString()).join(" ");
  }
}
