import { samples } from "dice-war/authoring";

const MATCHING = "[...dice].filter((value) => value === this.face)";

export default samples({
  styles: [
    {
      title: "An optional name, and pick without the word override",
      edits: [
        [
          "  /** The dice that count",
          '  constructor(readonly label = "") {}\n  /** The dice that count',
        ],
        [
          "override pick(dice: Dice): Dice {\n    return dice;",
          "pick(dice: Dice) {\n    return new Dice(dice);",
        ],
      ],
    },
    {
      title: "getScore is an arrow function, and Upper fills an array",
      edits: [
        [
          "getScore(dice: Dice): DiceScore | null {",
          "getScore = (dice: Dice): DiceScore | null => {",
        ],
        [MATCHING, "Array(dice.countOf(this.face)).fill(this.face)"],
      ],
    },
    {
      title: "pointsFor multiplies each face by its count",
      edits: [
        ["const value of picked", "const value of new Set(picked)"],
        ["sum += value", "sum += value * picked.countOf(value)"],
      ],
    },
    {
      title: "The constructor refuses new Category(), and binds pick",
      edits: [
        [
          "abstract pick(dice: Dice): Dice;",
          'abstract pick(dice: Dice): Dice;\nconstructor() {\nif (new.target === Category) throw new TypeError("Abstract");\nconst self: Category = this;\nself.pick = self.pick.bind(this);\n}',
        ],
      ],
    },
  ],
});
