import { samples } from "dice-war/authoring";

const BETTER = "(best === null || result.score > best.score)";
const REMOVE = "remaining = remaining.remove(best.scoringDice);";
const FIELD = "private readonly rules: DiceScorer[];";
const LIST = "const scores: DiceScore[] = [];";
const LOOP = "while (best !== null)";

export default samples({
  mistakes: [
    {
      title: "A rest parameter instead of an array",
      check: "constructor",
      edits: [["constructor(rules", "constructor(...rules"]],
    },
    {
      title: "Takes one score only",
      check: "every-throw",
      diagnosis: "rule-book-once",
      edits: [[LOOP, "if (best !== null)"]],
    },
    {
      title: "Asks each rule once",
      check: "every-throw",
      diagnosis: "rule-book-same-dice",
      edits: [
        [LIST, "const scores = this.rules.flatMap((rule) => rule.getScore(dice) ?? []);"],
        [LOOP, "while (best !== null && scores.length === 0)"],
      ],
    },
    {
      title: "Takes the first rule that applies",
      check: "every-throw",
      edits: [[BETTER, "best === null"]],
    },
    {
      title: "Throws away what remove() gives",
      check: "every-throw",
      edits: [[REMOVE, "remaining.remove(best.scoringDice);"]],
    },
    {
      title: "Gives the scores last first",
      check: "every-throw",
      edits: [["scores.push", "scores.unshift"]],
    },
    {
      title: "The scores pile up",
      check: "remembers-nothing",
      edits: [
        [FIELD, "private readonly rules: DiceScorer[];\nprivate scores: DiceScore[] = [];"],
        [LIST, "const scores = this.scores;"],
      ],
    },
    {
      title: "The rules are static",
      check: "remembers-nothing",
      edits: [
        [FIELD, "private static rules: DiceScorer[];"],
        ["this.rules =", "RuleBook.rules ="],
        ["of this.rules", "of RuleBook.rules"],
      ],
    },
    {
      title: "A score must beat 0",
      check: "any-rules",
      edits: [[BETTER, "result.score > (best?.score ?? 0)"]],
    },
    {
      title: "Six scores at most",
      check: "any-rules",
      edits: [[LOOP, "while (best !== null && scores.length < 6)"]],
    },
    {
      title: "Prefers the score with more dice",
      check: "any-rules",
      edits: [
        [
          BETTER,
          "(best === null || result.score + 1000 * result.scoringDice.count > best.score + 1000 * best.scoringDice.count)",
        ],
      ],
    },
    {
      title: "The last rule wins a tie",
      check: "first-on-a-tie",
      edits: [["result.score > best", "result.score >= best"]],
    },
    {
      title: "Asks only the rules that applied at first",
      check: "asks-again",
      edits: [
        [
          LIST,
          "const applying = this.rules.filter((rule) => rule.getScore(dice));\nif (applying.length < this.rules.length) return new RuleBook(applying).scoresFor(dice);\nconst scores: DiceScore[] = [];",
        ],
      ],
    },
    {
      title: "Sorts the scores afterwards",
      check: "asks-again",
      edits: [["return scores;", "return scores.sort((a, b) => b.score - a.score);"]],
    },
    {
      title: "Passes over a WholeThrow",
      check: "whole-throws",
      edits: [
        ["/** Scores a", 'import { WholeThrow } from "./whole-throw.js";\n/** Scores a'],
        ["const result = rule", "if (rule instanceof WholeThrow) continue;\nconst result = rule"],
      ],
    },
    {
      title: "= instead of +=",
      check: "points",
      edits: [["points +=", "points ="]],
    },
    {
      title: "Each book remembers the points by the number of dice",
      check: "remembers-nothing",
      edits: [
        [
          "private readonly rules: DiceScorer[];",
          "private readonly rules: DiceScorer[]; private known: number[] = [];",
        ],
        ["return points;", "return (this.known[dice.count] ??= points);"],
      ],
    },
    {
      title: "Keeps the points for each throw",
      check: "remembers-nothing",
      edits: [
        [
          "private readonly rules: DiceScorer[];",
          "private readonly rules: DiceScorer[]; private known: Record<string, number> = {};",
        ],
        ["return points;", "return (this.known[dice.toString()] ??= points);"],
      ],
    },
    {
      title: "Gives up after 100 scores",
      check: "any-rules",
      edits: [["while (best !== null)", "while (best !== null && scores.length < 100)"]],
    },
    {
      title: "Gathers its scores in a field, which an error leaves filled",
      check: "remembers-nothing",
      edits: [
        [
          "private readonly rules: DiceScorer[];",
          "private readonly rules: DiceScorer[]; private taken: DiceScore[] = [];",
        ],
        ["const scores: DiceScore[] = [];", "const scores = this.taken;"],
        ["return scores;", "this.taken = []; return scores;"],
      ],
    },
    {
      title: "Moves a rule to the front when it alone has scored",
      check: "remembers-nothing",
      edits: [
        [
          "return scores;",
          `const hits = this.rules.filter((rule) => rule.getScore(dice) !== null);
    if (hits.length === 1) this.rules.unshift(...this.rules.splice(this.rules.indexOf(hits[0]), 1));
    return scores;`,
        ],
      ],
    },
    {
      title: "Gives every caller the same empty array",
      check: "remembers-nothing",
      edits: [
        ["/** Scores a throw", "const NONE: DiceScore[] = [];\n/** Scores a throw"],
        ["return scores;", "return scores.length > 0 ? scores : NONE;"],
      ],
    },
    {
      title: "pointsFor() reuses what scoresFor() has just found",
      check: "remembers-nothing",
      edits: [
        [
          "private readonly rules: DiceScorer[];",
          "private readonly rules: DiceScorer[]; private last?: [Dice, DiceScore[]];",
        ],
        ["return scores;", "this.last = [dice, scores]; return scores;"],
        [
          "of this.scoresFor(dice))",
          "of this.last?.[0] === dice ? this.last[1] : this.scoresFor(dice))",
        ],
        ["return points;", "this.last = undefined; return points;"],
      ],
    },
  ],
});
