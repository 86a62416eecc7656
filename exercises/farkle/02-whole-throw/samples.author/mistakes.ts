import { samples } from "dice-war/authoring";

const NOT_SIX = "dice.count !== 6";
const ASK = "return this.rule.getScore(dice);";
const FIELD = "private readonly rule: DiceScorer;";

export default samples({
  mistakes: [
    {
      title: "Does not declare DiceScorer",
      check: "implements",
      edits: [[" implements DiceScorer", ""]],
    },
    {
      title: "Passes every answer on",
      check: "every-throw",
      edits: [[NOT_SIX, "dice.count > 6"]],
    },
    {
      title: "Five dice are enough",
      check: "every-throw",
      edits: [[NOT_SIX, "dice.count < 5"]],
    },
    {
      title: "The condition is backwards",
      check: "every-throw",
      edits: [[NOT_SIX, "dice.count === 6"]],
    },
    {
      title: "Scores all six dice",
      check: "every-throw",
      edits: [
        [
          ASK,
          "const result = this.rule.getScore(dice);\nreturn result && new DiceScore(dice, result.score);",
        ],
      ],
    },
    {
      title: "Drops a score of 0",
      check: "any-rule",
      edits: [
        [ASK, "const result = this.rule.getScore(dice);\nreturn result?.score ? result : null;"],
      ],
    },
    {
      title: "Keeps the last answer for leftovers",
      check: "remembers-nothing",
      diagnosis: "scorer-remembers",
      edits: [
        [FIELD, "private readonly rule: DiceScorer;\nprivate last: DiceScore | null = null;"],
        ["return null;", "return this.last;"],
        [ASK, "return (this.last = this.rule.getScore(dice));"],
      ],
    },
    {
      title: "The rule is static",
      check: "shares-nothing",
      diagnosis: "scorer-shared",
      edits: [
        [FIELD, "private static rule: DiceScorer;"],
        ["this.rule =", "WholeThrow.rule ="],
        [ASK, "return WholeThrow.rule.getScore(dice);"],
      ],
    },
    {
      title: "Calls getScore without its object",
      check: "rule-is-an-object",
      edits: [[ASK, "const { getScore } = this.rule;\nreturn getScore(dice);"]],
    },
    {
      title: "Drops a result without dice",
      check: "any-rule",
      edits: [
        [
          "return this.rule.getScore(dice);",
          "const result = this.rule.getScore(dice);\nreturn result?.scoringDice.count ? result : null;",
        ],
      ],
    },
    {
      title: "Keeps the rule's answer for each throw",
      check: "rule-is-an-object",
      edits: [
        [
          "private readonly rule: DiceScorer;",
          "private readonly rule: DiceScorer; private known = new Map<string, DiceScore | null>();",
        ],
        [
          "return this.rule.getScore(dice);",
          "const key = dice.toString();\nif (!this.known.has(key)) this.known.set(key, this.rule.getScore(dice));\nreturn this.known.get(key) ?? null;",
        ],
      ],
    },
  ],
});
