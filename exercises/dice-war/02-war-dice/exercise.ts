import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "WarDice",
  buildsOn: ["dice-war/dice"],
  requires: [aClass("WarDice").extends("Dice").constructedWith("").overrides("point")],
  hints: [],
});
