import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "WarDiceCup",
  buildsOn: ["dice-war/war-dice"],
  requires: [
    aClass("WarDiceCup")
      .constructedWith("numberOfDice: number")
      .holdsArrayOf("WarDice")
      .method("rollAll(): void")
      .method("point(): number")
      .method("toString(): string"),
  ],
  hints: [],
});
