import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Nothing",
  buildsOn: ["scoring/dice-score"],
  requires: [
    aClass("Nothing")
      .implements("DiceScorer")
      .constructedWith("minimumDice: number, score: number, ...otherRules: DiceScorer[]")
      .method("getScore(dice: Dice): DiceScore | null"),
  ],
  hints: [],
});
