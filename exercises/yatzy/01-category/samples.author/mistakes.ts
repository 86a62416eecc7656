import { samples } from "dice-war/authoring";

const RESULT = "new DiceScore(picked, this.pointsFor(picked))";
const MATCHING = "[...dice].filter((value) => value === this.face)";

export default samples({
  mistakes: [
    {
      title: "Category is an ordinary class",
      check: "Category.abstract",
      edits: [
        ["abstract class", "class"],
        ["abstract pick(dice: Dice): Dice;", "pick(dice: Dice): Dice { return dice; }"],
      ],
    },
    {
      title: "pick has a body",
      check: "Category.method-pick",
      edits: [["abstract pick(dice: Dice): Dice;", "pick(dice: Dice): Dice { return dice; }"]],
    },
    { title: "No super()", check: "compiles", edits: [["super();", ""]] },
    {
      title: "Counts the dice",
      check: "sums",
      edits: [["sum += value", "sum += 1"]],
    },
    {
      title: "= instead of +=",
      check: "sums",
      edits: [["sum += value", "sum = value"]],
    },
    {
      title: "Adds up the whole throw",
      check: "uses-pick",
      edits: [[RESULT, "new DiceScore(picked, this.pointsFor(dice))"]],
    },
    {
      title: "The result holds the whole throw",
      check: "uses-pick",
      edits: [[RESULT, "new DiceScore(dice, this.pointsFor(picked))"]],
    },
    {
      title: "0 instead of null",
      check: "uses-pick",
      edits: [["picked.count === 0", "dice.count === 0"]],
    },
    {
      title: "Adds up inside getScore",
      check: "uses-points-for",
      edits: [[RESULT, "new DiceScore(picked, [...picked].reduce((a, b) => a + b))"]],
    },
    {
      title: "Decides by the points whether anything was picked",
      check: "uses-points-for",
      edits: [["picked.count === 0", "this.pointsFor(picked) === 0"]],
    },
    {
      title: "Chance forgets duplicates",
      check: "chance",
      edits: [["return dice;", "return new Dice(new Set(dice));"]],
    },
    {
      title: "Upper picks one die",
      check: "upper",
      edits: [[MATCHING, "dice.countOf(this.face) > 0 ? [this.face] : []"]],
    },
    {
      title: "Upper picks the whole throw",
      check: "upper",
      edits: [[MATCHING, "dice.countOf(this.face) > 0 ? dice : []"]],
    },
    {
      title: "Upper's face is static",
      check: "upper",
      diagnosis: "scorer-shared",
      edits: [
        ["private readonly face: number;", "private static face = 0;"],
        ["this.face = face", "Upper.face = face"],
        ["=== this.face", "=== Upper.face"],
      ],
    },
    {
      title: "pointsFor piles its sum up in a field that getScore resets",
      check: "sums",
      edits: [
        ["abstract pick(dice: Dice): Dice;", "abstract pick(dice: Dice): Dice;\nprivate sum = 0;"],
        ["let sum = 0;", "let sum = this.sum;"],
        ["return sum;", "return (this.sum = sum);"],
        ["const picked =", "this.sum = 0;\nconst picked ="],
      ],
    },
  ],
});
