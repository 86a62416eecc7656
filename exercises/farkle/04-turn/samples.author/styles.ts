import { samples } from "dice-war/authoring";

export default samples({
  styles: [
    {
      title: "A string enum, public fields, and a list of what is set aside",
      files: {
        "farkle/turn.ts": `import { Dice } from "../scoring/dice.js";
import { RuleBook } from "./rule-book";
enum State { Playing = "playing", Banked = "banked", Farkled = "farkled" }
export class Turn {
  dice: Dice;
  #banked = false;
  #aside: Dice[] = [];
  constructor(private book: RuleBook, private roll: (count: number) => Dice) { this.dice = roll(6); }
  get state(): State {
    if (this.#banked) return State.Banked;
    return this.book.pointsFor(this.dice) > 0 ? State.Playing : State.Farkled;
  }
  get points(): number {
    return this.state === State.Farkled ? 0 : this.#aside.reduce((sum, dice) => sum + this.book.pointsFor(dice), 0);
  }
  keep(dice: Dice): void {
    const idle = this.book.scoresFor(dice).reduce((left, { scoringDice }) => left.remove(scoringDice), dice);
    if (!dice.count || idle.count || !this.dice.contains(dice) || this.state !== State.Playing) throw new RangeError("No");
    this.#aside.push(dice);
    this.dice = this.roll(this.dice.remove(dice).count || 6);
  }
  bank(): void {
    if (this.state !== State.Playing) throw new RangeError("Over");
    this.#aside.push(this.dice);
    this.dice = new Dice([]);
    this.#banked = true;
  }
}
`,
      },
    },
    {
      title: "An error class of its own, and a plain string for the state",
      edits: [
        [
          'export type TurnState = "playing" | "banked" | "farkled";',
          "type TurnState = string;\nclass TurnOver extends Error {}",
        ],
        ['new Error("The', 'new TurnOver("The'],
      ],
    },
    {
      title: "bank() also returns the points",
      edits: [
        ["bank(): void", "bank(): number"],
        ['this.currentState = "banked";', 'this.currentState = "banked";\nreturn this.points;'],
      ],
    },
    {
      title: "Works out every choice of dice after each throw",
      edits: [
        [
          "private pointsSoFar = 0;",
          "private pointsSoFar = 0;\nprivate allowed = new Set<string>();",
        ],
        ["!this.allScore(kept)", "!this.allowed.has(kept.toString())"],
        [
          "this.latestThrow = this.rollDice(count);",
          `this.latestThrow = this.rollDice(count);
    this.allowed.clear();
    for (let mask = 1; mask < 2 ** count; mask++) {
      const some = new Dice([...this.dice].filter((_, at) => mask & (1 << at)));
      if (this.allScore(some)) this.allowed.add(some.toString());
    }`,
        ],
      ],
    },
  ],
});
