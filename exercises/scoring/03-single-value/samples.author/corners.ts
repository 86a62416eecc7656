import { samples } from "dice-war/authoring";

export default samples({
  mistakes: [
    {
      title: "Misses one throw that has no 5",
      check: "any-throw-scores",
      edits: [["=== 0", '=== 0 || `${dice}` === "[2, 2, 3, 4, 4, 6]"']],
    },
    {
      title: "Will not score the same Dice twice running",
      check: "remembers-nothing",
      diagnosis: "scorer-remembers",
      edits: [
        ["private readonly score: number;", "private readonly score: number; private last?: Dice;"],
        [
          "if (dice.countOf",
          "if (dice === this.last) return null; this.last = dice; if (dice.countOf",
        ],
      ],
    },
    {
      title: "Looks at the first 100 dice",
      check: "other-arguments",
      edits: [["dice.countOf(this.value) === 0", "![...dice].slice(0, 100).includes(this.value)"]],
    },
    {
      title: "Multiplies the score by the count, and divides again",
      check: "other-arguments",
      edits: [
        ["this.score);", "(this.score * dice.countOf(this.value)) / dice.countOf(this.value));"],
      ],
    },
    {
      title: "All scorers share their answers for each Dice and value",
      check: "shares-nothing",
      diagnosis: "scorer-shared",
      edits: [
        [
          "private readonly score: number;",
          "private readonly score: number; private static known = new WeakMap<Dice, DiceScore[]>();",
        ],
        [
          "return new DiceScore(new Dice([this.value]), this.score);",
          "const known = SingleValue.known.get(dice) ?? [];\nSingleValue.known.set(dice, known);\nreturn (known[this.value] ??= new DiceScore(new Dice([this.value]), this.score));",
        ],
      ],
    },
  ],
});
