import { samples } from "dice-war/authoring";

const IMPORT = 'import { WarDice } from "./war-dice.js";';
const FIELD = "private readonly dice: WarDice[] = [];";
const MAKE = `for (let i = 0; i < numberOfDice; i++) {
      this.dice.push(new WarDice());
    }`;
const ROLL_ALL = "for (const die of this.dice) {\n      die.roll();\n    }";
const SUM = `let total = 0;
    for (const die of this.dice) {
      total += die.point();
    }
    return total;`;
const ADD = "total += die.point();";
const TEXT = 'return this.dice.map((die) => die.toString()).join(" ");';

export default samples({
  styles: [
    {
      title: "An array typed as Dice[]",
      edits: [
        [IMPORT, 'import { WarDice } from "./war-dice.js"; import { Dice } from "./dice.js";'],
        [FIELD, "private readonly dice: Dice[] = [];"],
      ],
    },
    {
      title: "Array.from, forEach, reduce and join",
      edits: [
        [FIELD, "private readonly dice: ReadonlyArray<WarDice>;"],
        [MAKE, "this.dice = Array.from({ length: numberOfDice }, () => new WarDice());"],
        [ROLL_ALL, "this.dice.forEach((die) => die.roll());"],
        [SUM, "return this.dice.reduce((sum, die) => sum + die.point(), 0);"],
        [TEXT, 'return this.dice.join(" ");'],
      ],
    },
    {
      title: "Concatenation and trim",
      edits: [
        [
          TEXT,
          'let text = ""; for (const die of this.dice) text += die + " "; return text.trim();',
        ],
      ],
    },
    {
      title: "Repeats the doubling rule",
      advice: ["cup-repeats-rule"],
      edits: [[ADD, "total += die.value % 2 === 0 ? die.value : die.value * 2;"]],
    },
    {
      title: "Works out the sum when it rolls",
      edits: [
        [FIELD, "private readonly dice: WarDice[] = []; private total = 0;"],
        [
          ROLL_ALL,
          "this.total = 0; for (const die of this.dice) { die.roll(); this.total += die.point(); }",
        ],
        [SUM, "return this.total;"],
      ],
    },
    {
      title: "New dice for every throw",
      edits: [
        [
          ROLL_ALL,
          "for (let i = 0; i < this.dice.length; i++) { this.dice[i] = new WarDice(); this.dice[i].roll(); }",
        ],
      ],
    },
    {
      title: "A #private array, index loops, and a check of the count",
      files: {
        "dice-war/war-dice-cup.ts": `import { WarDice } from "./war-dice.js";

export class WarDiceCup {
  #dice: Array<WarDice>;
  constructor(public readonly size: number = 5) {
    if (size < 1) throw new RangeError("A cup needs a die.");
    this.#dice = new Array(size);
    for (let i = 0; i < size; i++) this.#dice[i] = new WarDice();
    this.rollAll();
  }
  rollAll() {
    for (let i = this.size - 1; i >= 0; i--) this.#dice[i].roll();
  }
  point() {
    let sum = 0;
    for (const i in this.#dice) sum = sum + this.#dice[i].point();
    return sum;
  }
  toString() {
    let text = this.#dice[0].toString();
    for (let i = 1; i < this.size; i++) text += \` \${this.#dice[i]}\`;
    return text;
  }
}
`,
      },
    },
    {
      title: "Shakes each die a random number of times",
      edits: [
        [
          "die.roll();",
          "const times = new WarDice(); times.roll(); for (let left = times.value % 2; left >= 0; left--) die.roll();",
        ],
      ],
    },
    {
      title: "Rolls its last die first, and a die now and then calls itself again",
      files: {
        "dice-war/dice.ts":
          'import PcgRandom from "pcg-random";\nconst generator = new PcgRandom();\nexport class Dice {\n  value = 1;\n  roll(): void { const drawn = generator.integer(256); if (drawn >= 252) this.roll(); else this.value = (drawn % 6) + 1; }\n  point(): number { return this.value; }\n  toString(): string { return "[" + this.value + "]"; }\n}',
      },
      edits: [
        [
          "rollAll(): void {\n    for (const die of this.dice)",
          "rollAll(): void { for (const die of this.dice.toReversed())",
        ],
      ],
    },
    {
      title: "Copies its array for each die, and sums by recursion",
      edits: [
        [FIELD, "private dice: WarDice[] = [];"],
        [
          MAKE,
          "while (this.dice.length < numberOfDice) this.dice = [...this.dice, new WarDice()];",
        ],
        [
          SUM,
          "const sum = ([first, ...rest]: WarDice[]): number => (first ? first.point() + sum(rest) : 0); return sum(this.dice);",
        ],
      ],
    },
  ],
});
