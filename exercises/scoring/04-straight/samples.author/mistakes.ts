import { samples } from "dice-war/authoring";

const EMPTY = "dice.count === 0";
const BREAKS = "values[i] !== values[i - 1] + 1";
const RESULT = "return new DiceScore(dice, this.score);";
const FIELD = "private readonly score: number;";

export default samples({
  mistakes: [
    {
      title: "Does not declare DiceScorer",
      check: "implements",
      edits: [[" implements DiceScorer", ""]],
    },
    { title: "GetScore, as in C#", check: "compiles", edits: [["getScore", "GetScore"]] },
    {
      title: "No dice are a run",
      check: "every-throw",
      edits: [[EMPTY, "dice.count < 0"]],
    },
    {
      title: "Accepts only 1 to 6",
      check: "every-throw",
      edits: [[EMPTY, "!dice.equals(new Dice([1, 2, 3, 4, 5, 6]))"]],
    },
    {
      title: "Needs three dice",
      check: "every-throw",
      edits: [[EMPTY, "dice.count < 3"]],
    },
    {
      title: "Runs start at 1",
      check: "every-throw",
      diagnosis: "straight-low-start",
      edits: [[EMPTY, "dice.countOf(1) === 0"]],
    },
    {
      title: "Rejects runs from 3",
      check: "every-throw",
      edits: [[EMPTY, "dice.countOf(1) + dice.countOf(2) === 0"]],
    },
    {
      title: "Loops past the end",
      check: "every-throw",
      edits: [["i < values", "i <= values"]],
    },
    {
      title: "Compares only the ends",
      check: "every-throw",
      diagnosis: "straight-ends-only",
      edits: [[BREAKS, "values[dice.count - 1] - values[0] !== dice.count - 1"]],
    },
    {
      title: "Allows duplicates",
      check: "every-throw",
      diagnosis: "straight-allows-duplicates",
      edits: [[BREAKS, "values[i] > values[i - 1] + 1"]],
    },
    {
      title: "Allows gaps",
      check: "every-throw",
      diagnosis: "straight-allows-gaps",
      edits: [[BREAKS, "values[i] === values[i - 1]"]],
    },
    {
      title: "Decides at the first pair",
      check: "every-throw",
      edits: [["return null;\n      }\n    }", `return null;\n      }\n ${RESULT} }`]],
    },
    {
      title: "Never compares the last die",
      check: "every-throw",
      edits: [["i < values.length", "i < values.length - 1"]],
    },
    {
      title: "Trusts the sum",
      check: "every-throw",
      edits: [
        [
          BREAKS,
          "values.reduce((a, b) => a + b) * 2 !== dice.count * (2 * values[0] + dice.count - 1)",
        ],
      ],
    },
    {
      title: "Scores no dice",
      check: "every-throw",
      edits: [["DiceScore(dice,", "DiceScore(new Dice([]),"]],
    },
    {
      title: "Scores for each die",
      check: "every-throw",
      edits: [[", this.score)", ", this.score * dice.count)"]],
    },
    {
      title: "A flag in a field is never reset",
      check: "remembers-nothing",
      diagnosis: "scorer-remembers",
      edits: [
        [FIELD, `${FIELD}\n  private isRun = true;`],
        [
          "return null;\n      }\n    }",
          "this.isRun = false;\n      }\n    }\n if (!this.isRun) return null;",
        ],
      ],
    },
    {
      title: "The scoring dice pile up",
      check: "remembers-nothing",
      diagnosis: "scorer-remembers",
      edits: [
        [FIELD, `${FIELD}\n  private run = new Dice([]);`],
        [RESULT, "this.run = this.run.add(dice);\n return new DiceScore(this.run, this.score);"],
      ],
    },
    {
      title: "Hands out one result, changed each time",
      check: "remembers-nothing",
      edits: [
        [FIELD, `${FIELD}\n  private result = { scoringDice: new Dice([]), score: 0 };`],
        [RESULT, "return Object.assign(this.result, { scoringDice: dice, score: this.score });"],
      ],
    },
    {
      title: "Always gives 1500",
      check: "other-arguments",
      edits: [[", this.score)", ", 1500)"]],
    },
    {
      title: "A score of 0 becomes a default",
      check: "other-arguments",
      edits: [["= score;", "= score || 1500;"]],
    },
    {
      title: "The score is a variable outside the class",
      check: "shares-nothing",
      diagnosis: "scorer-shared",
      edits: [
        ["/** Scores", "let points = 0;\n/** Scores"],
        [FIELD, ""],
        ["this.score = score", "points = score"],
        [", this.score)", ", points)"],
      ],
    },
    {
      title: "Remembers its answer by the sum",
      check: "remembers-nothing",
      diagnosis: "scorer-remembers",
      edits: [
        [
          "private readonly score: number;",
          "private readonly score: number; private known = new Map<number, DiceScore | null>();",
        ],
        [
          "getScore(dice: Dice): DiceScore | null {",
          "getScore(dice: Dice): DiceScore | null { const key = [...dice].reduce((a, b) => a + b, 0); if (!this.known.has(key)) this.known.set(key, this.find(dice)); return this.known.get(key)!; }\n private find(dice: Dice): DiceScore | null {",
        ],
      ],
    },
    {
      title: "Compares six dice at most",
      check: "other-arguments",
      edits: [["i < values.length", "i < Math.min(6, values.length)"]],
    },
    {
      title: "Remembers its answer by the number of dice and the ends",
      check: "remembers-nothing",
      edits: [
        [
          "  getScore(dice: Dice): DiceScore | null {",
          "private known = new Map<string, DiceScore | null>();\n getScore(dice: Dice): DiceScore | null { const key = [dice.count, Math.min(...dice), Math.max(...dice)].join(); if (!this.known.has(key)) this.known.set(key, this.find(dice)); return this.known.get(key) ?? null; }\n private find(dice: Dice): DiceScore | null {",
        ],
      ],
    },
    {
      title: "Counts each face in one byte",
      check: "other-arguments",
      edits: [
        [
          "const values = [...dice];",
          "const counts = new Uint8Array(7);\nfor (const value of dice) counts[value]++;\nconst values = [...counts].flatMap((count, face) => Array<number>(count).fill(face));",
        ],
      ],
    },
  ],
});
