import { exercise, theFile } from "dice-war/authoring";

export default exercise({
  title: "Testing a high-score table",
  file: "high-scores.test.ts",
  requires: [theFile()],
  hints: [
    "What a table does depends on what it holds. For each promise, first bring a table into the " +
      "state that the promise is about. Then make one call, and look at all that can be seen.",
    "After an add(), three things can be wrong: its answer, names(), and pointsOf(). Compare the " +
      "whole list with toEqual(). beforeEach() gives every test a fresh table in the same state.",
    `A car park with two places turns the third car away, and stays as it was:

    let park: CarPark;

    beforeEach(() => {
      park = new CarPark(2);
      park.enter("red");
      park.enter("blue");
    });

    test("a full car park turns a car away", () => {
      expect(park.enter("green")).toBe(false);
      expect(park.cars()).toEqual(["red", "blue"]);
    });`,
  ],
});
