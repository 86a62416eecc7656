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
  hints: [],
});
