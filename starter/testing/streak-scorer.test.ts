// Lesson: exercises/testing/01-streak-scorer/README.md
// Run these tests with: npm run my-tests
import { expect, test } from "vitest";
import { StreakScorer } from "./streak-scorer.js";

test("a streak of five wins gives points", () => {
  const scorer = new StreakScorer(3, 10);

  // TODO 1: This accepts almost any answer. Expect the exact number of points.
  expect(scorer.score(5)).toBeGreaterThan(0);
});

// TODO 2: Test streaks near the minimum.
// TODO 3: Test that the constructor's numbers matter.
// TODO 4: Test a very long streak.
// TODO 5: Test what is refused, and what is not.
