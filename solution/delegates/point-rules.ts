import { PointRule } from "./rule-dice.js";

/** Makes a rule in which one face gets extra points. */
export function bonusOn(face: number, bonus: number): PointRule {
  return (value) => {
    if (value === face) {
      return value + bonus;
    }
    return value;
  };
}

/** Makes a rule that hands a value through the rules, from the first to the last. */
export function chain(...rules: PointRule[]): PointRule {
  return (value) => {
    let points = value;
    for (const rule of rules) {
      points = rule(points);
    }
    return points;
  };
}
