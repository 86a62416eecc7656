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
  hints: [
    "The cup does little itself. It keeps dice, and each of its methods goes through them " +
      "and asks every die to do its part.",
    "Start the private array empty, and `push` a `new` die onto it in a loop in the " +
      "constructor. `for (const x of array)` visits every item. `join` puts a text between an " +
      "array's items, and none after the last.",
    `A train keeps its carriages, and asks each one about its seats:

    export class Train {
      private readonly carriages: Carriage[] = [];

      attach(): void {
        this.carriages.push(new Carriage());
      }

      isFull(): boolean {
        for (const carriage of this.carriages) {
          if (carriage.freeSeats() > 0) return false;
        }
        return true;
      }
    }

And \`["Oslo", "Hamar", "Otta"].join(" - ")\` is "Oslo - Hamar - Otta".`,
  ],
});
