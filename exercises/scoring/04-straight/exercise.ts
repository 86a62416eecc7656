import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Straight",
  buildsOn: ["scoring/dice-score"],
  requires: [
    aClass("Straight")
      .implements("DiceScorer")
      .constructedWith("score: number")
      .method("getScore(dice: Dice): DiceScore | null"),
  ],
  hints: [
    "Your Dice gives its values lowest first. Write down 2, 3, 4 and 2, 3, 5 and 2, 2, 3. What is true of every two neighbours in the first, and not in the others?",
    "[...dice] gives an array, in which you can compare an item with the one before it. Return null as soon as one pair is wrong, and make the DiceScore only after the loop. The empty handful needs a check of its own.",
    `Whether every day was warmer than the day before:

    function keptRising(temperatures: number[]): boolean {
      for (let day = 1; day < temperatures.length; day++) {
        if (temperatures[day] <= temperatures[day - 1]) return false;
      }
      return true;
    }`,
  ],
});
