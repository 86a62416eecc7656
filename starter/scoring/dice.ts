// Lesson: exercises/scoring/01-dice/README.md
// In this track a Dice is a handful of values, such as 1, 1, 3. It is not Dice War's single die.

// TODO 1: Declare that Dice implements Iterable<number>.
export class Dice {
  // TODO 2: Add a private field for the values.

  constructor(values: Iterable<number>) {
    // TODO 3: Keep a copy of the values. Throw a RangeError unless each is a whole number, 1 to 6.
  }

  get count(): number {
    throw new Error("TODO 4: Return how many dice there are.");
  }

  countOf(value: number): number {
    throw new Error("TODO 5: Return how many of the dice show this value.");
  }

  [Symbol.iterator](): Iterator<number> {
    throw new Error("TODO 6: Give the values one by one, lowest first.");
  }

  toString(): string {
    throw new Error("TODO 7: Return the values as text, like [1, 1, 3].");
  }

  contains(other: Dice): boolean {
    throw new Error("TODO 8: Tell whether all the other's dice are here, duplicates too.");
  }

  equals(other: Dice): boolean {
    throw new Error("TODO 9: Tell whether the two hold the same values, as many of each.");
  }

  add(other: Dice): Dice {
    throw new Error("TODO 10: Return a new Dice with the values of both.");
  }

  remove(other: Dice): Dice {
    throw new Error("TODO 11: Return a new Dice, less one die for each of the other's.");
  }
}
