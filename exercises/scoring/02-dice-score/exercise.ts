import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "DiceScore",
  buildsOn: ["scoring/dice"],
  requires: [
    aClass("DiceScore")
      .constructedWith("scoringDice: Dice, score: number")
      .property("scoringDice: Dice", "required")
      .property("score: number", "required"),
  ],
  hints: [],
});
