/** A handful of dice values. It never changes: `add` and `remove` give a new handful. */
export class Dice implements Iterable<number> {
  private readonly values: number[];

  constructor(values: Iterable<number>) {
    // A copy, so that the caller's array and ours cannot change each other.
    this.values = [...values];

    for (const value of this.values) {
      if (!Number.isInteger(value) || value < 1 || value > 6) {
        throw new RangeError(`A die shows a whole number from 1 to 6, not ${value}.`);
      }
    }
    this.values.sort((a, b) => a - b);
  }

  get count(): number {
    return this.values.length;
  }

  countOf(value: number): number {
    return this.values.filter((other) => other === value).length;
  }

  contains(other: Dice): boolean {
    for (const value of other) {
      if (this.countOf(value) < other.countOf(value)) {
        return false;
      }
    }
    return true;
  }

  equals(other: Dice): boolean {
    return this.count === other.count && this.contains(other);
  }

  add(other: Dice): Dice {
    return new Dice([...this, ...other]);
  }

  remove(other: Dice): Dice {
    const remaining = [...this];
    for (const value of other) {
      const index = remaining.indexOf(value);
      if (index !== -1) {
        remaining.splice(index, 1);
      }
    }
    return new Dice(remaining);
  }

  [Symbol.iterator](): Iterator<number> {
    return this.values[Symbol.iterator]();
  }

  toString(): string {
    return `[${this.values.join(", ")}]`;
  }
}
