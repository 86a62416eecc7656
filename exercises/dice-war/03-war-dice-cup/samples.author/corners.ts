import { samples } from "dice-war/authoring";

export default samples({
  mistakes: [
    {
      title: "Holds twenty dice at most",
      check: "any-size",
      edits: [["i < numberOfDice", "i < Math.min(numberOfDice, 20)"]],
    },
    {
      title: "Loses a die in a cup of nine",
      check: "any-size",
      edits: [["i < numberOfDice", "i < (numberOfDice === 9 ? 8 : numberOfDice)"]],
    },
    {
      title: "Keeps its sum in a byte",
      check: "any-size",
      edits: [["return total;", "return total & 255;"]],
    },
    {
      title: "Rolls six dice at most",
      check: "rolls-every-die",
      edits: [["die.roll();", "if (this.dice.indexOf(die) < 6) die.roll();"]],
    },
    {
      title: "Skips every fiftieth roll",
      check: "rolls-every-time",
      edits: [
        [
          "private readonly dice: WarDice[] = [];",
          "private readonly dice: WarDice[] = []; private calls = 0;",
        ],
        ["rollAll(): void {", "rollAll(): void { if (++this.calls % 50 === 0) return;"],
      ],
    },
    {
      title: "Skips its first roll",
      check: "separate-dice",
      edits: [
        [
          "private readonly dice: WarDice[] = [];",
          "private readonly dice: WarDice[] = []; private calls = 0;",
        ],
        ["rollAll(): void {", "rollAll(): void { if (++this.calls === 1) return;"],
      ],
    },
    {
      title: "Makes its text only once",
      check: "rolls",
      edits: [
        [
          "private readonly dice: WarDice[] = [];",
          "private readonly dice: WarDice[] = []; private text?: string;",
        ],
        ["return this.dice.map", "return this.text ??= this.dice.map"],
      ],
    },
    {
      title: "Holds a thousand dice at most",
      check: "any-size",
      edits: [["i < numberOfDice", "i < Math.min(numberOfDice, 1000)"]],
    },
    {
      title: "Has 1,024 dice, and uses them again after that",
      check: "any-size",
      edits: [["push(new WarDice())", "push(this.dice[i - 1024] ?? new WarDice())"]],
    },
    {
      title: "Takes its dice from a ring of 4,096",
      check: "any-size",
      edits: [
        [
          "export class WarDiceCup {",
          "const ring: WarDice[] = []; let taken = 0;\nexport class WarDiceCup {",
        ],
        ["push(new WarDice())", "push((ring[taken++ % 4096] ??= new WarDice()))"],
      ],
    },
    {
      title: "Rolls one die, and stores its faces",
      check: "rolls-every-time",
      files: {
        "dice-war/war-dice-cup.ts":
          'import { WarDice } from "./war-dice.js";\nexport class WarDiceCup {\n  private dice = [new WarDice()];\n  private results: { text: string; points: number }[] = [];\n  constructor(private size: number) {}\n  rollAll(): void {\n    const [die] = this.dice;\n    this.results = Array.from({ length: this.size }, () => { die.roll(); return { text: die.toString(), points: die.point() }; });\n  }\n  point(): number { return this.results.reduce((sum, { points }) => sum + points, 0); }\n  toString(): string { return this.results.map(({ text }) => text).join(" "); }\n}',
      },
    },
  ],
});
