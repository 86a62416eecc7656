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
  hints: [
    "A die has to remember its face between one call and the next, so the face lives in a " +
      "field. Only roll() changes it. The other members just report it.",
    "Make one generator with `new PcgRandom()`, without a seed, and keep it. Its " +
      "`integer(n)` gives n different whole numbers, starting at 0: how do you get from those " +
      "to the faces of a die? Inside a method, `this.` reaches the object's own fields, and a " +
      "text in backticks can hold a value.",
    `A lift remembers its floor. One method changes it, and the others report it:

    export class Lift {
      private level = 0;

      get floor(): number {
        return this.level;
      }

      goUp(): void {
        this.level = this.level + 1;
      }

      toString(): string {
        return \`Floor \${this.floor}\`;
      }
    }`,
  ],
});
