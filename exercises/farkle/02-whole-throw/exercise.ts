import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "WholeThrow",
  buildsOn: ["scoring/dice-score"],
  requires: [
    aClass("WholeThrow")
      .implements("DiceScorer")
      .constructedWith("rule: DiceScorer")
      .method("getScore(dice: Dice): DiceScore | null"),
  ],
  hints: [
    "WholeThrow scores nothing by itself. It only decides whether the rule inside it gets to answer.",
    "Keep the rule in a private field whose type is the interface, DiceScorer. In getScore(), look at the number of dice first. The other rule's answer already has the right type, so you can return it as it is.",
    `A greeter that lets another greeter speak, but only by day:

    class ByDay implements Greeter {
      constructor(private readonly inner: Greeter) {}

      greet(hour: number): string {
        return hour >= 8 && hour < 20 ? this.inner.greet(hour) : "";
      }
    }`,
  ],
});
