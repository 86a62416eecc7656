import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "ThreeOrMore",
  buildsOn: ["scoring/dice-score"],
  requires: [
    aClass("ThreeOrMore")
      .implements("DiceScorer")
      .constructedWith("")
      .method("getScore(dice: Dice): DiceScore | null"),
  ],
  hints: [
    "There are two questions: which faces have three dice or more, and what is each such set worth? Answer the second in a small private method. With six dice there can be two sets, so look at every face before you decide.",
    "Loop over the faces 1 to 6 and ask countOf(). Keep the best DiceScore so far in a local variable that starts as null. 2 ** n is 2 to the power of n, and 2 ** 0 is 1.",
    `The longest word that starts with a letter, or null:

    function longest(words: string[], letter: string): string | null {
      let best: string | null = null;
      for (const word of words) {
        if (!word.startsWith(letter)) continue;
        if (best === null || word.length > best.length) best = word;
      }
      return best;
    }`,
  ],
});
