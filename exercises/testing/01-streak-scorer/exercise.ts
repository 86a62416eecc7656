import { exercise, theFile } from "dice-war/authoring";

export default exercise({
  title: "Testing a scorer",
  file: "streak-scorer.test.ts",
  requires: [theFile()],
  hints: [
    "Take the lesson's promises one at a time. Ask how a careless programmer might break this " +
      "one, and pick an input on which the broken scorer and the right one would disagree.",
    "Where a rule has an edge, test the last value on each side of it. Expect exact numbers, " +
      "with toBe(). For an error, give expect() a function, and name the class in toThrow().",
    `A ride admits children from 120 cm, and refuses a height below 0:

    test("120 cm is just enough", () => {
      const gate = new Gate(120);
      expect(gate.admits(119)).toBe(false);
      expect(gate.admits(120)).toBe(true);
    });

    test("a height below 0 is refused", () => {
      expect(() => new Gate(120).admits(-1)).toThrow(RangeError);
    });`,
  ],
});
