import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Dice",

  requires: [
    aClass("Dice")
      .constructedWith("")
      .property("value: number", "advised")
      .method("roll(): void")
      .method("point(): number")
      .method("toString(): string"),
  ],
  hints: [],
});
