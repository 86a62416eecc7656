import { samples } from "dice-war/authoring";

const BONUS = "this.sumOf(UPPER_BOXES) >= 63 ? 50 : 0";
const TOTAL = "this.sumOf(RULES.keys()) + this.bonus";
const FIELD = "private readonly filled = new Map<string, number>();";
const WRITE = "this.filled.set(box, points);";
const FULL = "this.filled.size === RULES.size";

export default samples({
  mistakes: [
    { title: "total is a method", check: "property-total", edits: [["get total()", "total()"]] },
    {
      title: "The boxes are public",
      check: "private-storage",
      diagnosis: "storage-public",
      edits: [["private readonly filled", "readonly filled"]],
    },
    {
      title: "All cards share their boxes",
      check: "every-box",
      edits: [
        ["const UPPER_BOXES =", "const FILLED = new Map<string, number>();\nconst UPPER_BOXES ="],
        [FIELD, "private readonly filled = FILLED;"],
      ],
    },
    {
      title: "A copied line",
      check: "every-box",
      edits: [["new OfAKind(4)", "new OfAKind(3)"]],
    },
    {
      title: "Nothing for a throw that does not fit",
      check: "every-box",
      edits: [["result === null ? 0 : result.score", "result?.score!"]],
    },
    { title: "A misspelt box", check: "every-box", edits: [['"two pairs"', '"two pair"']] },
    {
      title: "total counts the upper boxes only",
      check: "total",
      edits: [[TOTAL, "this.sumOf(UPPER_BOXES) + this.bonus"]],
    },
    {
      title: "The bonus from 64",
      check: "bonus",
      edits: [[">= 63", "> 63"]],
    },
    { title: "The bonus from 62", check: "bonus", edits: [[">= 63", ">= 62"]] },
    { title: "The bonus at exactly 63", check: "bonus", edits: [[">= 63", "=== 63"]] },
    {
      title: "A bonus of 35",
      check: "bonus",
      edits: [["? 50", "? 35"]],
    },
    {
      title: "Every box counts towards the bonus",
      check: "bonus",
      edits: [[BONUS, "this.sumOf(RULES.keys()) >= 63 ? 50 : 0"]],
    },
    {
      title: "The bonus waits for all six boxes",
      check: "bonus",
      edits: [
        [
          BONUS,
          "UPPER_BOXES.every((box) => this.filled.has(box)) && this.sumOf(UPPER_BOXES) >= 63 ? 50 : 0",
        ],
      ],
    },
    {
      title: "total leaves the bonus out",
      check: "total-with-bonus",
      edits: [[" + this.bonus", ""]],
    },
    {
      title: "The bonus is added with each box",
      check: "total-with-bonus",
      edits: [
        [FIELD, "private readonly filled = new Map<string, number>();\nprivate sum = 0;"],
        [WRITE, "this.filled.set(box, points);\nthis.sum += points + this.bonus;"],
        [TOTAL, "this.sum"],
      ],
    },
    {
      title: "A box with 0 is not full",
      check: "is-full",
      edits: [[FULL, "[...RULES.keys()].every((box) => this.filled.get(box))"]],
    },
    { title: "Full at fourteen", check: "is-full", edits: [[FULL, "this.filled.size >= 14"]] },
    {
      title: "A box can be filled again",
      check: "once-only",
      edits: [["this.filled.has(box)", "this.isFull"]],
    },
    {
      title: "A box with 0 can be filled again",
      check: "once-only",
      edits: [["this.filled.has(box)", "this.filled.get(box)"]],
    },
    {
      title: "An unknown box gives 0",
      check: "refuses-nonsense",
      edits: [["if (rule === undefined) {", "if (rule === undefined) return 0;\nif (!rule) {"]],
    },
    {
      title: "A plain object takes toString for a box",
      check: "refuses-nonsense",
      edits: [["RULES.get(box)", "Object.fromEntries(RULES)[box]"]],
    },
    {
      title: "Six dice are accepted",
      check: "refuses-nonsense",
      edits: [["dice.count !== 5", "dice.count < 5"]],
    },
    {
      title: "A new card empties the boxes that all cards share",
      check: "shares-nothing",
      edits: [
        ["const UPPER_BOXES =", "const FILLED = new Map<string, number>();\nconst UPPER_BOXES ="],
        [
          "private readonly filled = new Map<string, number>();",
          "private readonly filled = FILLED; constructor() { FILLED.clear(); }",
        ],
      ],
    },
    {
      title: "Takes the start of a name for the box",
      check: "refuses-nonsense",
      edits: [
        [
          "const rule = RULES",
          "if (box) box = [...RULES.keys()].find((name) => name.startsWith(box)) ?? box;\nconst rule = RULES",
        ],
      ],
    },
    {
      title: "A refused fill counts towards a full card",
      check: "refuses-nonsense",
      edits: [
        [
          "fill(box: string, dice: Dice): number {",
          "private turns = 0;\nfill(box: string, dice: Dice): number {\nthis.turns++;",
        ],
        ["this.filled.size === RULES.size", "this.turns >= 15"],
      ],
    },
    {
      title: "Loads its caller's table",
      check: "private-storage",
      edits: [
        [
          "private readonly filled",
          "load(saved: Map<string, number>): void { this.filled = saved; }\nprivate filled",
        ],
      ],
    },
    ...Object.entries({
      "Returns what Map's set() does, for a known box": `strike(box: string) {
  if (!RULES.has(box) || this.filled.has(box)) throw new RangeError("No free box.");
  return this.filled.set(box, 0);
}`,
      "Hands its table to a callback, once a box is filled":
        "each(visit: (points: number, box: string, all: Map<string, number>) => void) { this.filled.forEach(visit); }",
      "Lets its caller write over a filled box":
        "amend(box: string, points: number) { if (this.filled.has(box)) this.filled.set(box, points); }",
    }).map(([title, member]) => ({
      title,
      check: "private-storage",
      edits: [["get bonus()", `${member}\nget bonus()`]] as [string, string][],
    })),
  ],
});
