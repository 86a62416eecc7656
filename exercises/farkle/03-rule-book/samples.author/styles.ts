import { samples } from "dice-war/authoring";

const LOOP = "while (best !== null)";

export default samples({
  styles: [
    {
      title: "Gives frozen arrays, and always the same empty one",
      edits: [
        ["/** Scores a throw", "const NONE = Object.freeze<DiceScore[]>([]);\n/** Scores a throw"],
        ["(dice: Dice): DiceScore[] {", "(dice: Dice): readonly DiceScore[] {"],
        ["return scores;", "return scores.length > 0 ? Object.freeze(scores) : NONE;"],
      ],
    },
    {
      title: "Recursion, and a stable sort",
      files: {
        "farkle/rule-book.ts": `import { Dice } from "../scoring/dice.js";
import { DiceScore } from "../scoring/dice-score.js";
import { DiceScorer } from "../scoring/dice-scorer.js";
export class RuleBook {
  constructor(private readonly rules: readonly DiceScorer[]) {}
  scoresFor(dice: Dice): DiceScore[] {
    const [best] = this.rules.flatMap((rule) => rule.getScore(dice) ?? []).sort((a, b) => b.score - a.score);
    return best ? [best, ...this.scoresFor(dice.remove(best.scoringDice))] : [];
  }
  pointsFor = (dice: Dice) => this.scoresFor(dice).reduce((sum, { score }) => sum + score, 0);
}
`,
      },
    },
    {
      title: "Goes through the rules backwards, with >=",
      edits: [
        ["of this.rules", "of this.rules.toReversed()"],
        ["result.score > best", "result.score >= best"],
      ],
    },
    {
      title: "Stops when no dice are left, and keeps the caller's list",
      edits: [
        [LOOP, "while (remaining.count > 0 && best)"],
        ["[...rules]", "rules"],
      ],
    },
    {
      title: "The best score so far starts at -1",
      edits: [
        ["(best === null || result.score > best.score)", "result.score > (best?.score ?? -1)"],
      ],
    },
  ],
});
