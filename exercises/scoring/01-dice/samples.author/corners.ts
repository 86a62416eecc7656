import { samples } from "dice-war/authoring";

export default samples({
  mistakes: [
    {
      title: "Checks only the low 32 bits",
      check: "range-error",
      edits: [["value < 1 || value > 6", "(value | 0) < 1 || (value | 0) > 6"]],
    },
    {
      title: "Public storage of the type any",
      check: "private-storage",
      diagnosis: "storage-public",
      edits: [
        ["private readonly values: number[];", "values: any;"],
        ["(a, b)", "(a: number, b: number)"],
        ["(other) =>", "(other: number) =>"],
      ],
    },
    {
      title: "An arrow function hands out the storage",
      check: "private-storage",
      diagnosis: "storage-handed-out",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; toArray = (): number[] => this.values;",
        ],
      ],
    },
    {
      title: "count is wrong for one handful",
      check: "every-throw",
      edits: [
        [
          "return this.values.length;",
          'return this.values.join("") === "22346" ? 4 : this.values.length;',
        ],
      ],
    },
    {
      title: "countOf is wrong for one handful",
      check: "every-throw",
      edits: [
        [
          "return this.values.filter(",
          'if (this.values.join("") === "13355") return 0; return this.values.filter(',
        ],
      ],
    },
    {
      title: "countOf counts in one byte",
      check: "count-of",
      edits: [["other === value).length", "other === value).length % 256"]],
    },
    {
      title: "Rounds what is nearly whole",
      check: "range-error",
      edits: [["!Number.isInteger(value)", "!(Math.abs(value - Math.round(value)) < 0.001)"]],
    },
    {
      title: "add copies a text that was worked out before",
      check: "equal-results",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; private text?: string;",
        ],
        ["return `[", "return this.text ??= `["],
        [
          "return new Dice([...this, ...other]);",
          "const both = new Dice([...this, ...other]); both.text = this.text; return both;",
        ],
      ],
    },
    {
      title: "contains remembers its answer by the other's size",
      check: "equal-results",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; private known = new Map<number, boolean>();",
        ],
        [
          "contains(other: Dice): boolean {",
          "contains(other: Dice): boolean { if (!this.known.has(other.count)) this.known.set(other.count, this.has(other)); return this.known.get(other.count)!; }\n private has(other: Dice): boolean {",
        ],
      ],
    },
    {
      title: "Keeps one copy of each array that it is given",
      check: "callers-array",
      edits: [
        ["/** A handful", "const copies = new WeakMap<object, number[]>();\n/** A handful"],
        [
          "this.values = [...values];",
          "this.values = copies.get(values) ?? [...values]; copies.set(values, this.values);",
        ],
      ],
    },
    {
      title: "equals takes the counts for digits in base 7",
      check: "equals",
      edits: [
        [
          "return this.count === other.count && this.contains(other);",
          "const key = (dice: Dice) => [...dice].reduce((sum, value) => sum + 7 ** value, 0); return key(this) === key(other);",
        ],
      ],
    },
    {
      title: "equals() goes by count, sum and faces",
      check: "equals",
      edits: [
        [
          "this.count === other.count && this.contains(other)",
          "this.summary() === other.summary()",
        ],
        [
          "private readonly values: number[];",
          "private readonly values: number[]; private summary(): string { return `${this.count} ${this.values.reduce((a, b) => a + b, 0)} ${[...new Set(this)]}`; }",
        ],
      ],
    },
    {
      title: "A setter for count drops dice",
      check: "private-storage",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; set count(count: number) { this.values.length = count; }",
        ],
      ],
    },
    {
      title: "Looks for the value in the text 123456",
      check: "range-error",
      edits: [
        ["!Number.isInteger(value) || value < 1 || value > 6", '!"123456".includes(String(value))'],
      ],
    },
    {
      title: "equals compares a 32-bit hash",
      check: "equals",
      edits: [
        [
          "return this.count === other.count && this.contains(other);",
          "const key = (dice: Dice) => dice.values.reduce((hash, value) => (hash * 31 + value) | 0, 17);\nreturn this.count === other.count && key(this) === key(other);",
        ],
      ],
    },
    {
      title: "equals joins the counts with nothing between them",
      check: "equals",
      edits: [
        [
          "return this.count === other.count && this.contains(other);",
          'const key = (dice: Dice) => [1, 2, 3, 4, 5, 6].map((face) => dice.countOf(face)).join("");\nreturn this.count === other.count && key(this) === key(other);',
        ],
      ],
    },
    {
      title: "equals packs each count in a byte",
      check: "equals",
      edits: [
        [
          "return this.count === other.count && this.contains(other);",
          "const key = (dice: Dice) => dice.values.reduce((all, value) => all + 256 ** (value - 1), 0);\nreturn this.count === other.count && key(this) === key(other);",
        ],
      ],
    },
    {
      title: "equals compares products of primes",
      check: "equals",
      edits: [
        [
          "return this.count === other.count && this.contains(other);",
          "const key = (dice: Dice) => dice.values.reduce((all, value) => all * [2, 3, 5, 7, 11, 13][value - 1], 1);\nreturn this.count === other.count && key(this) === key(other);",
        ],
      ],
    },
    {
      title: "contains divides products of primes",
      check: "contains",
      edits: [
        [
          "contains(other: Dice): boolean {",
          "contains(other: Dice): boolean {\nconst key = (dice: Dice) => dice.values.reduce((all, value) => all * [2, 3, 5, 7, 11, 13][value - 1], 1);\nif (key(this) % key(other) !== 0) return false;",
        ],
      ],
    },
    {
      title: "The loops keep their places on one stack",
      check: "iterates-again",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; private places: number[] = [];",
        ],
        [
          "return this.values[Symbol.iterator]();",
          "const { places, values } = this;\nplaces.push(0);\nreturn { next() { const at = places[places.length - 1]++; if (at < values.length) return { done: false, value: values[at] }; places.pop(); return { done: true, value: undefined }; } };",
        ],
      ],
    },
    {
      title: "Copies only an iterable that is its own iterator, and reads the others twice",
      check: "any-iterable",
      edits: [
        [
          "this.values = [...values];",
          'if ("next" in values) values = [...values];\nthis.values = [...values].length > 0 ? [...values] : [];',
        ],
      ],
    },
    {
      title: "A static scratch array stays dirty after a RangeError",
      check: "checks-any-iterable",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; private static scratch: number[] = [];",
        ],
        [
          "this.values = [...values];",
          "this.values = [...values]; Dice.scratch.push(...this.values);",
        ],
        ["this.values.sort((a, b) => a - b);", "this.values = Dice.scratch.splice(0).sort();"],
      ],
    },
    {
      title: "A static scratch array is emptied by a Dice that is made meanwhile",
      check: "any-iterable",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; private static scratch: number[] = [];",
        ],
        [
          "this.values = [...values];",
          "Dice.scratch.length = 0;\nfor (const value of values) Dice.scratch.push(value);\nthis.values = [...Dice.scratch];",
        ],
      ],
    },
  ],
  styles: [
    {
      title: "Shows the six faces as a public constant",
      edits: [
        ["export class Dice", "const FACES = [1, 2, 3, 4, 5, 6];\nexport class Dice"],
        [
          "private readonly values: number[];",
          "private readonly values: number[]; readonly faces = FACES;",
        ],
      ],
    },
    {
      title: "Offers a read-only list of its different values",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[]; readonly distinct: readonly number[];",
        ],
        [
          "this.values.sort((a, b) => a - b);",
          "this.values.sort((a, b) => a - b); this.distinct = [...new Set(this.values)];",
        ],
      ],
    },
    {
      title: "Equal handfuls share one frozen array",
      edits: [
        [
          "private readonly values: number[];",
          "private static all = new Map<string, number[]>(); private readonly values: number[];",
        ],
        [
          "this.values.sort((a, b) => a - b);",
          "const key = String(this.values.sort()); if (!Dice.all.has(key)) Dice.all.set(key, Object.freeze(this.values) as number[]); this.values = Dice.all.get(key)!;",
        ],
      ],
    },
  ],
});
