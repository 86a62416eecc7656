import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Dice",

  requires: [
    aClass("Dice")
      .implements("Iterable<number>")
      .constructedWith("values: Iterable<number>")
      .keepsStoragePrivate()
      .property("count: number")
      .method("countOf(value: number): number")
      .method("contains(other: Dice): boolean")
      .method("equals(other: Dice): boolean")
      .method("add(other: Dice): Dice")
      .method("remove(other: Dice): Dice")
      .method("toString(): string"),
  ],
  hints: [],
});
