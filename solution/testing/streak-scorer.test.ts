import { expect, test } from "vitest";
import { StreakScorer } from "./streak-scorer.js";

test("every win of a long streak gives points", () => {
  expect(new StreakScorer(3, 10).score(5)).toBe(50);
});

test("a streak below the minimum gives nothing", () => {
  expect(new StreakScorer(3, 10).score(2)).toBe(0);
});

test("a streak of just the minimum gives points", () => {
  expect(new StreakScorer(3, 10).score(3)).toBe(30);
});

test("a scorer goes by the numbers that it was made with", () => {
  expect(new StreakScorer(1, 25).score(2)).toBe(50);
});

test("no streak gives more than 1000", () => {
  expect(new StreakScorer(3, 10).score(101)).toBe(1000);
});

test("no wins is no error", () => {
  expect(new StreakScorer(3, 10).score(0)).toBe(0);
});

test.each([-1, 3.5])("%s wins are refused", (wins) => {
  expect(() => new StreakScorer(3, 10).score(wins)).toThrow(RangeError);
});
