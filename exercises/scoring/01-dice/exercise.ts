import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Dice",
  requires: [
    aClass("Dice")
      .implements("Iterable<number>")
      .constructedWith("values: Iterable<number>")
      .keepsStoragePrivate()
      .property("count: number", "advised")
      .method("countOf(value: number): number")
      .method("contains(other: Dice): boolean")
      .method("equals(other: Dice): boolean")
      .method("add(other: Dice): Dice")
      .method("remove(other: Dice): Dice")
      .method("toString(): string"),
  ],
  hints: [
    "Choose the storage first: a sorted list of the values, or a counter for each face. If the constructor copies, checks and orders the values once, every other member only has to read them. Later members can use earlier ones: contains() can ask countOf(), and add() and remove() can work out a list and pass it to new Dice(...).",
    "[...values] copies any iterable into a new array, and works on a Dice too once its iterator is written. Number.isInteger() tells whole numbers from 2.5 and NaN. sort(), push() and splice() change the array that they are called on, so use them on a copy. indexOf() gives -1 for what is not there.",
    `A shelf of books that never changes. with() gives a new shelf:

    class Shelf implements Iterable<string> {
      private readonly titles: string[] = [];

      constructor(titles: Iterable<string>) {
        for (const title of titles) {
          if (title === "") throw new RangeError("A book needs a title.");
          this.titles.push(title);
        }
      }

      with(title: string): Shelf {
        return new Shelf([...this.titles, title]);
      }

      *[Symbol.iterator](): Iterator<string> {
        for (const title of this.titles) yield title;
      }
    }`,
  ],
});
