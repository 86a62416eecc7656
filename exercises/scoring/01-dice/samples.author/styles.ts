// Other ways to store a handful.
import { samples } from "dice-war/authoring";

const dice = (text: string): Record<string, string> => ({ "scoring/dice.ts": text });

export default samples({
  styles: [
    {
      title: "A default export of helpers, beside the class",
      edits: [
        [
          "export class Dice ",
          "export default { of: (...values: number[]) => new Dice(values) };\nexport class Dice ",
        ],
      ],
    },
    {
      title: "A static empty handful, and a #private method that names the class",
      edits: [
        [
          "  get count()",
          `  static readonly EMPTY = new Dice([]);
  #copy(): Dice { return new Dice(this.values); }
  copy(): Dice { return this.count === 0 ? Dice.EMPTY : this.#copy(); }
  get count()`,
        ],
      ],
    },
    {
      title: "A #private Map, and inferred return types",
      files: dice(`export class Dice implements Iterable<number> {
  #counts = new Map<number, number>();
  constructor(values: Iterable<number>) {
    for (const value of values) {
      if (![1, 2, 3, 4, 5, 6].includes(value)) throw new RangeError();
      this.#counts.set(value, this.countOf(value) + 1);
    }
  }
  get count() { return [...this].length; }
  countOf(value: number) { return this.#counts.get(value) ?? 0; }
  *[Symbol.iterator]() {
    for (const face of [...this.#counts.keys()].sort()) {
      yield* new Array<number>(this.countOf(face)).fill(face);
    }
  }
  contains(other: Dice) { return other.remove(this).count === 0; }
  equals(other: Dice) { return String(this) === String(other); }
  add(other: Dice) { return new Dice([...other].concat([...this])); }
  remove(other: Dice) {
    const owed = new Map(other.#counts);
    return new Dice([...this].filter((value) => {
      const left = owed.get(value) ?? 0;
      owed.set(value, left - 1);
      return left <= 0;
    }));
  }
  toString() { return JSON.stringify([...this]).replaceAll(",", ", "); }
}`),
    },
    {
      title: "A frozen object with a frozen array, and count as a field",
      files: dice(`export class Dice implements Iterable<number> {
  public readonly count: number;
  private readonly faces: ReadonlyArray<number>;
  public constructor(values: Iterable<number> = []) {
    const faces = Array.from(values).toSorted((a, b) => a - b);
    if (!faces.every((face) => /^[1-6]$/.test(String(face)))) throw RangeError("Not a die");
    this.faces = Object.freeze(faces);
    this.count = faces.length;
    Object.freeze(this);
  }
  public countOf(value: number): number {
    return this.faces.reduce((count, face) => count + Number(face === value), 0);
  }
  public [Symbol.iterator](): IterableIterator<number> { return this.faces.values(); }
  public contains(other: Dice): boolean {
    return other.faces.every((face) => other.countOf(face) <= this.countOf(face));
  }
  public equals(other: Dice): boolean {
    return this.count === other.count && this.faces.every((face, i) => face === other.faces[i]);
  }
  public add(other: Dice): Dice { return new Dice(this.faces.concat(other.faces)); }
  public remove(other: Dice): Dice {
    return new Dice(this.faces.filter((face, i) => i - this.faces.indexOf(face) >= other.countOf(face)));
  }
  public toString(): string { return "[".concat(this.faces.join(", "), "]"); }
}`),
    },
    {
      title: "Digits in a string, and arrow functions for methods",
      files: dice(`export class Dice implements Iterable<number> {
  private digits = "";
  constructor(values: Iterable<number>) {
    for (const value of [...values].sort()) {
      if (value % 1 !== 0 || !(value >= 1 && value <= 6)) throw new RangeError("1 to 6 only");
      this.digits += value;
    }
  }
  get count(): number { return this.digits.length; }
  countOf = (value: number): number => this.digits.split(String(value)).length - 1;
  [Symbol.iterator] = (): Iterator<number> => [...this.digits].map(Number).values();
  contains = (other: Dice): boolean => this.remove(other).count === this.count - other.count;
  equals = (other: Dice): boolean => this.digits === other.digits;
  add = (other: Dice): Dice => new Dice([...this, ...other]);
  remove = (other: Dice): Dice => {
    let digits = this.digits;
    for (const value of other) digits = digits.replace(String(value), "");
    return new Dice([...digits].map(Number));
  };
  toString = (): string => "[" + [...this].join(", ") + "]";
}`),
    },
    {
      title: "A record of counts, and an iterator class of its own",
      files: dice(`class Cursor implements Iterator<number> {
  private face = 1;
  private given = 0;
  constructor(private dice: Dice) {}
  next(): IteratorResult<number> {
    while (this.face <= 6 && this.given == this.dice.countOf(this.face)) {
      this.face++;
      this.given = 0;
    }
    if (this.face > 6) return { done: true, value: undefined };
    this.given++;
    return { value: this.face };
  }
}
export class Dice implements Iterable<number> {
  private counts: Record<number, number> = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0 };
  private size = 0;
  constructor(values: Iterable<number>) {
    const iterator = values[Symbol.iterator]();
    for (let step = iterator.next(); !step.done; step = iterator.next()) {
      if (!(step.value in this.counts)) throw new RangeError("No such face");
      this.counts[step.value] += 1;
      this.size += 1;
    }
  }
  get count(): number { return this.size; }
  countOf(value: number): number { return this.counts[value]; }
  [Symbol.iterator](): Cursor { return new Cursor(this); }
  contains(other: Dice): boolean {
    let all = true;
    for (const face in this.counts) if (this.counts[face] < other.counts[face]) all = false;
    return all;
  }
  equals(other: Dice): boolean { return JSON.stringify(this.counts) == JSON.stringify(other.counts); }
  add(other: Dice): Dice {
    const result = new Dice(this);
    for (const face of other) { result.counts[face]++; result.size++; }
    return result;
  }
  remove(other: Dice): Dice {
    const result = new Dice(this);
    for (const face of other) if (result.counts[face] > 0) { result.counts[face]--; result.size--; }
    return result;
  }
  toString(): string {
    let text = "";
    for (const face of this) text += (text == "" ? "" : ", ") + face;
    return "[" + text + "]";
  }
}`),
    },
    {
      title: "A generic base class in a subfolder implements Iterable",
      files: {
        "scoring/lib/multiset.ts": `export abstract class Multiset<T> implements Iterable<T> {
  readonly #items: T[];
  protected constructor(items: Iterable<T>) { this.#items = [...items].sort(); }
  get count(): number { return this.#items.length; }
  countOf(item: T): number { return this.#items.filter((each) => each === item).length; }
  contains(other: Multiset<T>): boolean { return other.without(this).length === 0; }
  equals(other: Multiset<T>): boolean { return this.contains(other) && other.contains(this); }
  protected without(other: Multiset<T>): T[] {
    return other.#items.reduce(
      (left, item) => (left.includes(item) ? left.toSpliced(left.indexOf(item), 1) : left),
      this.#items,
    );
  }
  *[Symbol.iterator](): Iterator<T> { yield* this.#items; }
  toString(): string { return this.#items.join(", "); }
}`,
        ...dice(`import { Multiset } from "./lib/multiset";
export class Dice extends Multiset<number> {
  constructor(values: Iterable<number>) {
    super(values);
    for (const value of this) {
      if (!Number.isInteger(value) || Math.abs(value - 3.5) > 2.5) throw new RangeError("Bad die");
    }
  }
  add(other: Dice): Dice { return new Dice([...this, ...other]); }
  remove(other: Dice): Dice { return new Dice(this.without(other)); }
  override toString(): string { return "[" + super.toString() + "]"; }
}`),
      },
    },
    {
      title: "Keeps the values as given, and sorts a copy when asked",
      edits: [
        ["this.values.sort((a, b) => a - b);", ""],
        ["return this.values[Symbol.iterator]();", "return this.values.slice().sort().values();"],
        ["this.values.join", "[...this].join"],
      ],
    },
    {
      title: "A typed array, checked before it is filled",
      edits: [
        ["values: number[];", "values: Uint8Array;"],
        ["this.values = [...values];", "const given = [...values];"],
        ["const value of this.values", "const value of given"],
        ["this.values.sort((a, b) => a - b);", "this.values = Uint8Array.from(given).sort();"],
      ],
    },
    {
      title: "The check is a function in a helper file",
      edits: [
        ["/** A handful", 'import isFace from "./faces.ts";\n/** A handful'],
        ["!Number.isInteger(value) || value < 1 || value > 6", "!isFace(value)"],
      ],
      files: {
        "scoring/faces.ts":
          "export default (value: number): boolean => new Set([1, 2, 3, 4, 5, 6]).has(value);",
      },
    },
    {
      title: "Extra members: public constants, a factory and a copy of the values",
      edits: [
        [
          "private readonly values: number[];",
          `static readonly FACES = [1, 2, 3, 4, 5, 6];
  static readonly EMPTY = new Dice([]);
  private readonly values: number[];
  static of(...values: number[]): Dice { return new Dice(values); }
  get sorted(): number[] { return [...this.values]; }
  toArray(): number[] { return this.values.slice(); }`,
        ],
      ],
    },
    {
      title: "Gives itself back when there is nothing to add or remove",
      edits: [
        [
          "return new Dice([...this, ...other]);",
          "return other.count === 0 ? this : new Dice([...this, ...other]);",
        ],
        [
          "const remaining = [...this];",
          "if (other.count === 0) return this;\n const remaining = [...this];",
        ],
      ],
    },
    {
      title: "Wider parameters than asked for",
      edits: [
        ["add(other: Dice)", "add(other: Iterable<number>)"],
        ["remove(other: Dice)", "remove(other: Iterable<number>)"],
        [
          "equals(other: Dice): boolean {",
          "equals(other: unknown): boolean {\n if (!(other instanceof Dice)) return false;",
        ],
      ],
    },
    {
      title: "Works its text out once, when first asked",
      edits: [
        [
          "private readonly values: number[];",
          "private readonly values: number[];\n  private text?: string;",
        ],
        ["return `[", "return this.text ??= `["],
      ],
    },
    {
      title: "Iterable comes through an interface of its own",
      edits: [
        [
          "export class Dice implements Iterable<number>",
          "interface Handful extends Iterable<number> { readonly count: number }\nexport class Dice implements Handful",
        ],
      ],
    },
    {
      title: "Slow everywhere: a bubble sort, and a count that loops",
      edits: [
        ["this.values = [...values];", "this.values = []; this.values.push(...values);"],
        [
          "this.values.sort((a, b) => a - b);",
          "const all = this.values;\nfor (let i = 0; i < all.length; i++) for (let j = 1; j < all.length; j++) if (all[j - 1] > all[j]) [all[j - 1], all[j]] = [all[j], all[j - 1]];",
        ],
        [
          "return this.values.length;",
          "let count = 0;\nfor (const _ of this) count++;\nreturn count;",
        ],
        [
          "[Symbol.iterator](): Iterator<number> {\n    return this.values[Symbol.iterator]();",
          "*[Symbol.iterator](): Iterator<number> {\nfor (const value of this.values) yield value;",
        ],
        [
          "toString(): string {",
          'toString(): string {\nlet text = "";\nfor (let i = 0; i < this.count; i++) text += [...this][i] + (i < this.count - 1 ? ", " : "");',
        ],
        ['this.values.join(", ")', "text"],
      ],
    },
  ],
});
