import { aClass, aType, exercise } from "dice-war/authoring";

export default exercise({
  title: "RuleDice",
  buildsOn: ["dice-war/dice"],
  requires: [
    aType("PointRule", "(value: number) => number"),
    aClass("RuleDice")
      .extends("Dice")
      .constructedWith("rule: (value: number) => number")
      .overrides("point"),
  ],
  hints: [
    "A function is a value, as a number is. The constructor keeps the rule in a field without " +
      "calling it. point() calls it, each time, with what the die shows then.",
    "A function's type looks like an arrow function with a type after the arrow, and `type` " +
      "gives it a name. A subclass's constructor calls `super()` before it uses `this`.",
    `A sign is told how to style its text, and uses the function when it is drawn:

    export type Style = (text: string) => string;

    export class Sign {
      constructor(private readonly style: Style) {}

      draw(words: string): string {
        return "| " + this.style(words) + " |";
      }
    }

    new Sign((text) => text.toUpperCase()).draw("exit"); // "| EXIT |"`,
  ],
});
