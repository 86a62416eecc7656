import { samples } from "dice-war/authoring";

const ADD_KEPT = "this.pointsSoFar += this.ruleBook.pointsFor(kept);";
const ROLL_REST = "this.roll(rest === 0 ? 6 : rest);";
const ADD_THROW = "this.pointsSoFar += this.ruleBook.pointsFor(this.dice);";
const NOT_ALL = "!this.allScore(kept)";
const POINTS = "private pointsSoFar = 0;";

export default samples({
  mistakes: [
    { title: "Waits with the first roll", check: "first-throw", edits: [["this.roll(6);", ""]] },
    {
      title: "Rolls one die at a time",
      check: "first-throw",
      edits: [
        [
          "= this.rollDice(count);",
          "= new Dice(Array.from({ length: count }, () => [...this.rollDice(1)][0]));",
        ],
      ],
    },
    {
      title: "The first throw cannot farkle",
      check: "first-farkle",
      edits: [["this.roll(6);", "this.latestThrow = rollDice(6);"]],
    },
    {
      title: "bank() forgets the latest throw",
      check: "bank",
      edits: [[ADD_THROW, ""]],
    },
    {
      title: "bank() does not end the turn",
      check: "bank",
      edits: [['this.currentState = "banked";', ""]],
    },
    {
      title: "keep() scores the whole throw",
      check: "keep",
      edits: [[ADD_KEPT, ADD_THROW]],
    },
    {
      title: "keep() always rolls six",
      check: "keep",
      edits: [[ROLL_REST, "this.roll(6);"]],
    },
    {
      title: "= instead of +=",
      check: "points-add-up",
      edits: [[ADD_KEPT, "this.pointsSoFar = this.ruleBook.pointsFor(kept);"]],
    },
    {
      title: "Rolls six minus the kept dice",
      check: "points-add-up",
      edits: [["this.dice.count - kept", "6 - kept"]],
    },
    {
      title: "Scores all the kept dice together",
      check: "points-add-up",
      edits: [
        [POINTS, "private pointsSoFar = 0;\nprivate aside = new Dice([]);"],
        [
          ADD_KEPT,
          "this.aside = this.aside.add(kept);\nthis.pointsSoFar = this.ruleBook.pointsFor(this.aside);",
        ],
      ],
    },
    {
      title: "Only the first throw can farkle",
      check: "farkle",
      edits: [[ROLL_REST, "this.latestThrow = this.rollDice(rest || 6);"]],
    },
    {
      title: "A farkle keeps the points",
      check: "farkle",
      edits: [["      this.pointsSoFar = 0;\n", ""]],
    },
    {
      title: "Rolls no dice when all have scored",
      check: "hot-dice",
      edits: [[ROLL_REST, "this.roll(rest);"]],
    },
    {
      title: "Rolls six whenever all could score",
      check: "hot-dice",
      edits: [[ROLL_REST, "this.roll(this.allScore(this.dice) ? 6 : rest);"]],
    },
    {
      title: "No dice may be kept",
      check: "refuses-dice",
      edits: [["kept.count === 0", "kept.count < 0"]],
    },
    {
      title: "Any dice may be kept",
      check: "refuses-dice",
      edits: [["!this.dice.contains(kept)", "kept.count > 6"]],
    },
    {
      title: "Forgets that duplicates count",
      check: "refuses-dice",
      edits: [
        ["!this.dice.contains(kept)", "[...kept].some((value) => this.dice.countOf(value) === 0)"],
      ],
    },
    {
      title: "Some of the kept dice must score",
      check: "refuses-dice",
      edits: [[NOT_ALL, "this.ruleBook.pointsFor(kept) === 0"]],
    },
    {
      title: "A plain Error for wrong dice",
      check: "refuses-dice",
      edits: [['new RangeError("Keep', 'new Error("Keep']],
    },
    {
      title: "Adds the points before the last check",
      check: "refuses-dice",
      edits: [
        [ADD_KEPT, ""],
        [
          "if (!this.allScore",
          "this.pointsSoFar += this.ruleBook.pointsFor(kept);\nif (!this.allScore",
        ],
      ],
    },
    {
      title: "Banks twice",
      check: "after-the-end",
      edits: [["bank(): void {\n    this.checkPlaying();", "bank(): void {"]],
    },
    {
      title: "Keeps after banking",
      check: "after-the-end",
      edits: [["Dice): void {\n    this.checkPlaying();", "Dice): void {"]],
    },
    {
      title: "Banks after a farkle",
      check: "after-the-end",
      edits: [['!== "playing"', '=== "banked"']],
    },
    {
      title: "Knows by itself what scores",
      check: "any-rules",
      edits: [
        [
          NOT_ALL,
          "[...kept].some((value) => value !== 1 && value !== 5 && kept.countOf(value) < 3)",
        ],
      ],
    },
    {
      title: "The points are static",
      check: "shares-nothing",
      edits: [
        [
          POINTS,
          "private static all = 0;\nprivate get pointsSoFar() { return Turn.all; }\nprivate set pointsSoFar(points) { Turn.all = points; }",
        ],
        ["this.roll(6);", "this.pointsSoFar = 0;\nthis.roll(6);"],
      ],
    },
    {
      title: "A turn has 10,000 points at most",
      check: "hot-dice",
      edits: [["return this.pointsSoFar;", "return Math.min(10000, this.pointsSoFar);"]],
    },
    {
      title: "A farkle on the third throw keeps the points",
      check: "farkle",
      edits: [
        ["private pointsSoFar = 0;", "private pointsSoFar = 0; private throws = 0;"],
        [
          "this.latestThrow = this.rollDice(count);",
          "this.latestThrow = this.rollDice(count); this.throws++;",
        ],
        ["      this.pointsSoFar = 0;\n", "      if (this.throws < 3) this.pointsSoFar = 0;\n"],
      ],
    },
    {
      title: "A 3, a 4 or a 6 may be kept only in a set or a whole throw",
      check: "any-rules",
      edits: [
        [
          "!this.allScore(kept)",
          "!this.allScore(kept) || (kept.count < 6 && [3, 4, 6].some((face) => [1, 2].includes(kept.countOf(face))))",
        ],
      ],
    },
    {
      title: "The points are safe after hot dice",
      check: "hot-dice",
      edits: [
        ["private pointsSoFar = 0;", "private pointsSoFar = 0; private safe = 0;"],
        ["this.pointsSoFar = 0;", "this.pointsSoFar = this.safe;"],
        ["this.roll(rest ===", "if (rest === 0) this.safe = this.pointsSoFar;\nthis.roll(rest ==="],
      ],
    },
    {
      title: "The rule book is static",
      check: "shares-nothing",
      edits: [
        [
          "private readonly ruleBook: RuleBook;",
          "private static book: RuleBook;\nprivate get ruleBook(): RuleBook { return Turn.book; }",
        ],
        ["this.ruleBook = ruleBook;", "Turn.book = ruleBook;"],
      ],
    },
    {
      title: "Takes a die to score if the others are worth less without it",
      check: "any-rules",
      edits: [
        [
          "return scoring === dice.count;",
          "return [...dice].every((face) => this.ruleBook.pointsFor(dice.remove(new Dice([face]))) < this.ruleBook.pointsFor(dice));",
        ],
      ],
    },
  ],
});
