import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "SingleValue",
  buildsOn: ["scoring/dice-score"],
  requires: [
    aClass("SingleValue")
      .implements("DiceScorer")
      .constructedWith("value: number, score: number")
      .method("getScore(dice: Dice): DiceScore | null"),
  ],
  hints: [
    "The constructor is told the rule, and getScore() is told the throw. There are two cases: the value is among the dice, or it is not. Your Dice has a method that tells which.",
    "Write implements DiceScorer after the class's name. Keep the constructor's parameters in private fields. A DiceScore needs a Dice, not a number, so make a new Dice from an array with one item in it.",
    `A discount that applies to some baskets, and gives null for the rest:

    class Coupon implements Discount {
      private readonly product: string;

      constructor(product: string) {
        this.product = product;
      }

      offerFor(basket: string[]): Offer | null {
        if (!basket.includes(this.product)) return null;
        return new Offer("Half price on " + this.product);
      }
    }`,
  ],
});
