// A Dice that keeps a counter for each face: ways to get it right, and ways to get it wrong.
import { samples } from "dice-war/authoring";

const WITH_COUNTERS = `export class Dice implements Iterable<number> {
  private counts: number[] = [0, 0, 0, 0, 0, 0];

  constructor(values: Iterable<number>) {
    for (const value of values) {
      if (value !== Math.floor(value) || value < 1 || value > 6) throw new RangeError("Bad die");
      this.counts[value - 1]++;
    }
  }
  get count(): number {
    return this.counts.reduce((total, count) => total + count);
  }
  countOf(value: number): number {
    return this.counts[value - 1];
  }
  *[Symbol.iterator](): Generator<number> {
    for (let face = 1; face <= 6; face++) {
      for (let i = 0; i < this.counts[face - 1]; i++) yield face;
    }
  }
  contains(other: Dice): boolean {
    return this.counts.every((count, index) => count >= other.counts[index]);
  }
  equals(other: Dice): boolean {
    return this.contains(other) && other.contains(this);
  }
  add(other: Dice): Dice {
    const sum = new Dice([]);
    sum.counts = this.counts.map((count, index) => count + other.counts[index]);
    return sum;
  }
  remove(other: Dice): Dice {
    const rest = new Dice([]);
    rest.counts = this.counts.map((count, index) => Math.max(0, count - other.counts[index]));
    return rest;
  }
  toString(): string {
    return "[" + Array.from(this).join(", ") + "]";
  }
}
`;

function counters(...edits: [string, string][]): Record<string, string> {
  const text = edits.reduce((code, [old, replacement]) => {
    if (code.split(old).length !== 2) throw new Error(`Not exactly once in the sample: ${old}`);
    return code.replace(old, replacement);
  }, WITH_COUNTERS);
  return { "scoring/dice.ts": text };
}

const COUNT = "return this.counts.reduce((total, count) => total + count);";
const COUNT_OF = "return this.counts[value - 1];";
const REPEAT = "for (let i = 0; i < this.counts[face - 1]; i++) yield face;";

export default samples({
  styles: [
    { title: "Six counters, a generator, and equality as contains both ways", files: counters() },
    {
      title: "countOf refuses a number that no die shows",
      files: counters([
        COUNT_OF,
        `if (value < 1 || value > 6) throw new RangeError("No such face"); ${COUNT_OF}`,
      ]),
    },
    {
      title: "A subclass of RangeError",
      files: counters(
        [
          "export class",
          "class BadDie extends RangeError { override name = 'BadDie'; }\nexport class",
        ],
        ["new RangeError", "new BadDie"],
      ),
    },
    {
      title: "A missing counter is the range check",
      files: counters([
        "value !== Math.floor(value) || value < 1 || value > 6",
        "this.counts[value - 1] === undefined",
      ]),
    },
  ],
  mistakes: [
    {
      title: "count is the number of counters",
      check: "count",
      files: counters([COUNT, "return this.counts.length;"]),
    },
    {
      title: "Counts are indexed from 1 in six counters",
      check: "count",
      files: counters(
        ["this.counts[value - 1]++", "this.counts[value]++"],
        [COUNT_OF, "return this.counts[value];"],
      ),
    },
    {
      title: "Stored from 0, read from 1",
      check: "count-of",
      files: counters([COUNT_OF, "return this.counts[value];"]),
    },
    {
      title: "No counter for an absent value",
      check: "count-of",
      files: counters(
        ["[0, 0, 0, 0, 0, 0]", "[]"],
        ["this.counts[value - 1]++", "this.counts[value - 1] = (this.counts[value - 1] ?? 0) + 1"],
        [COUNT, "return this.counts.reduce((total, count) => total + count, 0);"],
      ),
    },
    {
      title: "A counter is one decimal digit",
      check: "count",
      files: counters([
        "this.counts[value - 1]++",
        "this.counts[value - 1] = (this.counts[value - 1] + 1) % 10",
      ]),
    },
    {
      title: "The counters are shared",
      check: "count",
      diagnosis: "handful-shared-storage",
      files: counters(
        ["export class", "const ZEROS = [0, 0, 0, 0, 0, 0];\nexport class"],
        ["number[] = [0, 0, 0, 0, 0, 0]", "number[] = ZEROS"],
      ),
    },
    {
      title: "Iterates over its counters",
      check: "iterates-ascending",
      files: counters([REPEAT, "yield this.counts[face - 1];"]),
    },
    {
      title: "Yields each face once",
      check: "iterates-ascending",
      files: counters([REPEAT, "if (this.counts[face - 1] > 0) yield face;"]),
    },
    {
      title: "Loops to the number of dice instead of six faces",
      check: "iterates-ascending",
      files: counters(["face <= 6", "face <= this.count"]),
    },
    {
      title: "Never yields a 6",
      check: "iterates-ascending",
      files: counters(["face <= 6", "face < 6"]),
    },
    {
      title: "Counts its own counters down in a loop",
      check: "iterates-again",
      files: counters([
        REPEAT,
        "for (; this.counts[face - 1] > 0; this.counts[face - 1]--) yield face;",
      ]),
    },
    {
      title: "contains demands equal counters",
      check: "contains",
      files: counters(["count >= other", "count === other"]),
    },
    {
      title: "equals compares a key that only the constructor fills",
      check: "equal-results",
      files: counters(
        ["  constructor(", "  private key = 0;\n  constructor("],
        [
          "this.counts[value - 1]++;",
          "this.counts[value - 1]++;\n this.key += 301 ** (value - 1);",
        ],
        ["this.contains(other) && other.contains(this)", "this.key === other.key"],
      ),
    },
    {
      title: "remove lets a counter go below zero",
      check: "remove",
      files: counters(["Math.max(0, count - other.counts[index])", "count - other.counts[index]"]),
    },
  ],
});
