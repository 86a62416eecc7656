import { beforeEach, describe, expect, test } from "vitest";
import { HighScores } from "./high-scores.js";

let table: HighScores;

beforeEach(() => {
  table = new HighScores(3);
  table.add("Ann", 20);
  table.add("Bob", 30);
});

test("the best player comes first", () => {
  expect(table.names()).toEqual(["Bob", "Ann"]);
});

test("of two with equal points, the earlier stays ahead", () => {
  table.add("Amy", 20);
  expect(table.names()).toEqual(["Bob", "Ann", "Amy"]);
});

test("a result of 0 points counts", () => {
  expect(table.add("Cy", 0)).toBe(true);
  expect(table.pointsOf("Cy")).toBe(0);
});

test("changing the list of names does not change the table", () => {
  table.names().pop();
  expect(table.names()).toEqual(["Bob", "Ann"]);
});

test("two tables share nothing", () => {
  new HighScores(3).add("Cy", 50);
  expect(table.names()).toEqual(["Bob", "Ann"]);
});

describe("a full table", () => {
  beforeEach(() => {
    table.add("Cy", 10);
  });

  test("drops its last player for a better one", () => {
    expect(table.add("Di", 25)).toBe(true);
    expect(table.names()).toEqual(["Bob", "Di", "Ann"]);
    expect(table.pointsOf("Cy")).toBeUndefined();
  });

  test.each([5, 10])("refuses a newcomer with %i points", (points) => {
    expect(table.add("Di", points)).toBe(false);
    expect(table.names()).toEqual(["Bob", "Ann", "Cy"]);
  });

  test("moves a player up who does better, and drops nobody", () => {
    table.add("Ann", 40);
    expect(table.names()).toEqual(["Ann", "Bob", "Cy"]);
  });

  test.each([15, 20])("keeps a player's 20 points over a later %i", (points) => {
    expect(table.add("Ann", points)).toBe(false);
    expect(table.pointsOf("Ann")).toBe(20);
  });
});
