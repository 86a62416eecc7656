import { Dice } from "../dice-war/dice.js";

/** Says how many points a die's value is worth. */
export type PointRule = (value: number) => number;

/** A die that is told how to count its points. */
export class RuleDice extends Dice {
  private readonly rule: PointRule;

  constructor(rule: PointRule) {
    super();
    this.rule = rule;
  }

  override point(): number {
    return this.rule(this.value);
  }
}
