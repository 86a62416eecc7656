import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Nothing",
  buildsOn: ["scoring/dice-score"],
  requires: [
    aClass("Nothing")
      .implements("DiceScorer")
      .constructedWith("minimumDice: number, score: number, ...otherRules: DiceScorer[]")
      .method("getScore(dice: Dice): DiceScore | null"),
  ],
  hints: [
    "There are two reasons to return null: too few dice, and another rule that applies. If neither holds, all the dice score. Nothing need not know what the other rules are about: it can ask them.",
    "Inside the constructor, otherRules is an ordinary array: keep it in a field. Go through it with for...of, call getScore(dice) on each rule, and compare the answer with null. Make your own DiceScore only after the loop.",
    `A door that opens only if no guard objects:

    class Door {
      private readonly guards: Guard[];

      constructor(...guards: Guard[]) {
        this.guards = guards;
      }

      opensFor(visitor: string): boolean {
        return !this.guards.some((guard) => guard.objectsTo(visitor));
      }
    }`,
  ],
});
