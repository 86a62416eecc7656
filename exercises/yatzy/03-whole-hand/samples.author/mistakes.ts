import { samples } from "dice-war/authoring";

const SMALL = "dice.equals(new Dice([1, 2, 3, 4, 5]))";
const LARGE = "dice.equals(new Dice([2, 3, 4, 5, 6]))";
const HOUSE = "counts.includes(2) && counts.includes(3)";
const ANY_RUN = '"123456".includes([...dice].join(""))';

export default samples({
  mistakes: [
    {
      title: "Yatzy inherits the sum",
      check: "Yatzy.overrides-pointsFor",
      edits: [
        [
          `  override pointsFor(): number {
    return 50;
  }
`,
          "",
        ],
      ],
    },
    {
      title: "Any run is small",
      check: "small-straight",
      edits: [[SMALL, ANY_RUN]],
    },
    {
      title: "Any run is large",
      check: "large-straight",
      edits: [[LARGE, ANY_RUN]],
    },
    {
      title: "Small by its sum",
      check: "small-straight",
      edits: [[SMALL, "this.pointsFor(dice) === 15"]],
    },
    {
      title: "Large by its sum",
      check: "large-straight",
      edits: [[LARGE, "this.pointsFor(dice) === 20"]],
    },
    {
      title: "=== for the small straight",
      check: "small-straight",
      edits: [[SMALL, "dice === new Dice([1, 2, 3, 4, 5])"]],
    },
    {
      title: "=== for the large straight",
      check: "large-straight",
      edits: [[LARGE, "dice === new Dice([2, 3, 4, 5, 6])"]],
    },
    {
      title: "Five alike are a house",
      check: "house",
      edits: [[HOUSE, "counts.every((count) => count >= 2)"]],
    },
    {
      title: "Two faces are a house",
      check: "house",
      edits: [[HOUSE, "new Set(dice).size === 2"]],
    },
    {
      title: "Three alike are a house",
      check: "house",
      edits: [[HOUSE, "counts.some((count) => count >= 2) && counts.some((count) => count >= 3)"]],
    },
    {
      title: "A house gives 25",
      check: "house",
      edits: [
        [
          "class House extends Category {",
          "class House extends Category {\noverride pointsFor(): number { return 25; }",
        ],
      ],
    },
    {
      title: "A Yatzy gives 50 and the sum",
      check: "yatzy",
      edits: [
        [
          "pointsFor(): number {\n    return 50;",
          "pointsFor(picked: Dice): number {\n    return 50 + super.pointsFor(picked);",
        ],
      ],
    },
    {
      title: "Four alike are a Yatzy",
      check: "yatzy",
      edits: [["new Set(dice).size === 1", "dice.countOf([...dice][2]) >= 4"]],
    },
    {
      title: "House keeps its flags in fields until it finds a house",
      check: "house",
      diagnosis: "scorer-remembers",
      edits: [
        [
          "class House extends Category {",
          "class House extends Category {\nprivate hasPair = false;\nprivate hasThree = false;",
        ],
        [
          "return counts.includes(2) && counts.includes(3) ? dice : new Dice([]);",
          "this.hasPair ||= counts.includes(2);\nthis.hasThree ||= counts.includes(3);\nif (!this.hasPair || !this.hasThree) return new Dice([]);\nthis.hasPair = this.hasThree = false;\nreturn dice;",
        ],
      ],
    },
    {
      title: "Yatzy picks any throw, and decides in getScore",
      check: "yatzy",
      edits: [
        [
          "return new Set(dice).size === 1 ? dice : new Dice([]);",
          "return dice;\n}\noverride getScore(dice: Dice) {\nreturn new Set(dice).size === 1 ? super.getScore(dice) : null;",
        ],
      ],
    },
  ],
});
