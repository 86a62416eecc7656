import { samples } from "dice-war/authoring";

export default samples({
  styles: [
    {
      title: "A record of boxes, and fields that fill() keeps up to date",
      files: {
        "yatzy/scorecard.ts": `import { Dice } from "../scoring/dice.js";
import * as alike from "./alike";
import { type Category, Chance, Upper } from "./category";
import * as whole from "./whole-hand";
export default class Scorecard {
  total = 0;
  bonus = 0;
  isFull = false;
  #upper = 0;
  #free: Record<string, Category> = {
    "one pair": new alike.OfAKind(2), "three alike": new alike.OfAKind(3), "four alike": new alike.OfAKind(4),
    "two pairs": new alike.TwoPairs(), house: new whole.House(), chance: new Chance(), yatzy: new whole.Yatzy(),
    "small straight": new whole.SmallStraight(), "large straight": new whole.LargeStraight(),
  };
  constructor() {
    "ones twos threes fours fives sixes".split(" ").forEach((name, i) => { this.#free[name] = new Upper(i + 1); });
  }
  fill(box: string, dice: Dice) {
    const category = this.#free[box];
    if (!Object.hasOwn(this.#free, box) || dice.count != 5) throw new RangeError("No");
    delete this.#free[box];
    const points = category.getScore(dice)?.score ?? 0;
    if (category instanceof Upper) this.#upper += points;
    this.total += points - this.bonus;
    this.bonus = this.#upper > 62 ? 50 : 0;
    this.total += this.bonus;
    this.isFull = Object.keys(this.#free).length === 0;
    return points;
  }
}
`,
      },
    },
    {
      title: "Gives out a copy of its entries, and strikes or writes in free boxes",
      edits: [
        ["new Map<string, number>();", "new Map<string, { points: number }>();"],
        ["set(box, points)", "set(box, { points })"],
        ["get(box) ?? 0", "get(box)?.points ?? 0"],
        [
          "get bonus()",
          `boxes() { return new Map(this.filled); }
write(box: string, points = 0): void {
  if (RULES.has(box) && !this.filled.has(box)) this.filled.set(box, { points });
}
get bonus()`,
        ],
      ],
    },
    {
      title: "Forgives letter case and spaces",
      edits: [["const rule = RULES", "box = box.trim().toLowerCase();\nconst rule = RULES"]],
    },
  ],
});
