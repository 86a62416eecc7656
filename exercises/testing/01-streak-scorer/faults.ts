import type { Fault } from "../examiner.js";

/** In the order in which the student meets them. Each breaks a numbered promise of the lesson. */
export const FAULTS = {
  "pays-once": {
    does: "gives the points of one win, however long the streak",
    tip: "Promise 1. Expect the exact points of a streak of several wins.",
  },
  "pays-minimum-only": {
    does: "gives nothing for the wins beyond its minimum",
    tip: "Promise 1. Expect the exact points of a streak that is longer than it has to be.",
  },
  "ignores-minimum": {
    does: "ignores its minimum",
    tip: "Promise 2. Try a streak that has some wins, but too few.",
  },
  "minimum-too-low": {
    does: "gives points for one win less than its minimum",
    tip: "Promise 2. Mistakes gather at the edge: which is the longest streak that gives nothing?",
  },
  "minimum-too-high": {
    does: "wants one win more than its minimum",
    tip: "Promise 1. Mistakes gather at the edge: which is the shortest streak that gives points?",
  },
  "fixed-minimum": {
    does: "always takes 3 as its minimum",
    tip: "Promises 1 and 2. Make a scorer with another minimum, and try a streak on which that matters.",
  },
  "fixed-points": {
    does: "always gives 10 points a win",
    tip: "Promise 1. Make a scorer that gives another number of points for a win.",
  },
  "no-ceiling": {
    does: "gives more than 1000 points",
    tip: "Promise 3. Try a streak that would be worth more than that.",
  },
  "accepts-negative": {
    does: "accepts a negative number of wins",
    tip: "Promise 4. Try a whole number below 0. Check that `toThrow` is called, with brackets.",
  },
  "accepts-fraction": {
    does: "accepts a fraction of a win",
    tip: "Promise 4. Try a number that is above 0, but not whole.",
  },
  "wrong-error": {
    does: "throws a plain Error where a RangeError is promised",
    tip: "Promise 4. `toThrow()` accepts any error unless you tell it which class to expect.",
  },
  "refuses-zero": {
    does: "throws on a streak of 0 wins",
    tip: "Promise 2. Errors have an edge too: which is the smallest number that is no error?",
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
