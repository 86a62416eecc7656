import { aClass, aType, exercise } from "dice-war/authoring";

export default exercise({
  title: "EventGame",
  buildsOn: ["dice-war/war-dice-cup"],
  requires: [
    aType("RoundListener", "(result: RoundResult) => void"),
    aClass("EventGame")
      .constructedWith("numberOfDice: number, rounds: number")
      .holds(2, "WarDiceCup")
      .method("onRound(listener: (result: RoundResult) => void): () => void")
      .method("play(): void"),
  ],
  hints: [
    "The game keeps a list of functions. onRound() puts one on the list. Where your Game " +
      "printed, this one calls every function on the list.",
    "An array can hold functions, and an object is written `{ name: value }`. onRound() returns " +
      "an arrow function that remembers its listener. `filter` makes a new array without an " +
      "item, while `splice` changes the array, even under a loop that is going through it.",
    `A kettle has room for one listener, and hands back a way to remove it:

    export class Kettle {
      private listener: ((degrees: number) => void) | null = null;

      onHeat(listener: (degrees: number) => void): () => void {
        this.listener = listener;
        return () => {
          this.listener = null;
        };
      }

      heatTo(degrees: number): void {
        if (this.listener !== null) this.listener(degrees);
      }
    }`,
  ],
});
