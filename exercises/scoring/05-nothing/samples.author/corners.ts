import { samples } from "dice-war/authoring";

export default samples({
  mistakes: [
    {
      title: "Misses one throw that has a 1",
      check: "no-rules",
      edits: [["< this.minimumDice", '< this.minimumDice || `${dice}` === "[1, 2, 2, 4, 6]"']],
    },
    {
      title: "Takes a minimum of 0 for 1",
      check: "other-arguments",
      edits: [["= minimumDice;", "= minimumDice || 1;"]],
    },
    {
      title: "Overlooks a rule that scores no dice",
      check: "any-rules",
      edits: [["rule.getScore(dice) !== null", "rule.getScore(dice)?.scoringDice.count"]],
    },
    {
      title: "Remembers the throws that a rule has applied to",
      check: "rule-is-an-object",
      edits: [
        [
          "private readonly score: number;",
          "private readonly score: number; private taken = new Set<string>();",
        ],
        [
          "if (rule.getScore(dice) !== null) {",
          "if (this.taken.has(`${dice}`) || rule.getScore(dice) !== null) { this.taken.add(`${dice}`);",
        ],
      ],
    },
    {
      title: "Clones its rules",
      check: "rule-is-an-object",
      edits: [
        [
          "= otherRules;",
          "= otherRules.map((rule) => Object.assign(Object.create(Object.getPrototypeOf(rule)), rule));",
        ],
      ],
    },
    {
      title: "Stays busy after a rule has thrown",
      check: "rule-is-an-object",
      edits: [
        [
          "getScore(dice: Dice): DiceScore | null {",
          "private isBusy = false;\ngetScore(dice: Dice): DiceScore | null {\nif (this.isBusy) return null;\nthis.isBusy = true;\nconst result = this.ask(dice);\nthis.isBusy = false;\nreturn result;\n}\nprivate ask(dice: Dice): DiceScore | null {",
        ],
      ],
    },
    {
      title: "Keeps a bit for each rule that says null",
      check: "any-rules",
      edits: [
        [
          "for (const rule of this.otherRules) {\n      if (rule.getScore(dice) !== null) {\n        return null;\n      }\n    }",
          "let [all, silent] = [0, 0];\nthis.otherRules.forEach((rule, at) => { all |= 1 << at; if (rule.getScore(dice) === null) silent |= 1 << at; });\nif (silent !== all) return null;",
        ],
      ],
    },
  ],
});
