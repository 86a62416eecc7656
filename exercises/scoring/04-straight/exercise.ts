import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Straight",
  buildsOn: ["scoring/dice-score"],
  requires: [
    aClass("Straight")
      .implements("DiceScorer")
      .constructedWith("score: number")
      .method("getScore(dice: Dice): DiceScore | null"),
  ],
  hints: [],
});
