// The scorers that the student's tests are tried on. Each function's text runs on its own.
import type { Version } from "dice-war/suite";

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
  "ceiling-too-low": {
    does: "gives 999 for a streak that would give more than 1000",
    tip: "Promise 3. Expect the exact points of such a streak, not just that they are at most 1000.",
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
} satisfies Record<string, { does: string; tip: string }>;

export type FaultName = keyof typeof FAULTS;

/** Correct, until one of its faults is switched on. */
export const switchable: Version<FaultName> = (fault) => ({
  StreakScorer: class StreakScorer {
    readonly #from: number;
    readonly #rate: number;

    constructor(minimum: number, pointsPerWin: number) {
      this.#from = fault === "fixed-minimum" ? 3 : minimum;
      this.#rate = fault === "fixed-points" ? 10 : pointsPerWin;
    }

    score(wins: number): number {
      const isRefused =
        (wins < 0 && fault !== "accepts-negative") ||
        (wins % 1 !== 0 && fault !== "accepts-fraction") ||
        (wins === 0 && fault === "refuses-zero");
      if (isRefused) throw new (fault === "wrong-error" ? Error : RangeError)("No such streak.");

      let from = this.#from;
      if (fault === "ignores-minimum") from = 0;
      if (fault === "minimum-too-high") from += 1;
      if (fault === "minimum-too-low") from -= 1;
      if (wins < from) return 0;

      const points = (fault === "pays-minimum-only" ? from : wins) * this.#rate;
      if (points < 1000 && fault === "pays-once") return this.#rate;
      if (points <= 1000 || fault === "no-ceiling") return points;
      return fault === "ceiling-too-low" ? 999 : 1000;
    }
  },
});

const withSettings: Version = () => ({
  StreakScorer: class StreakScorer {
    private readonly settings: { shortest: number; prize: number; ceiling: number };

    constructor(shortest: number, prize: number) {
      this.settings = { shortest, prize, ceiling: 1000 };
    }

    score(length: number): number {
      if (!Number.isInteger(length)) throw new RangeError("Wins are counted in whole numbers.");
      if (length < 0) throw new RangeError("Too few wins.");
      const { shortest, prize, ceiling } = this.settings;
      return length >= shortest ? Math.min(ceiling, prize * length) : 0;
    }
  },
});

const withSteps: Version = () => {
  class Pipeline {
    constructor(private readonly steps: ((value: number) => number)[]) {}

    score(input: number): number {
      return this.steps.reduce((value, step) => step(value), input);
    }
  }
  const checked = (count: number): number => {
    if (Number.isFinite(count) && count === Math.abs(Math.trunc(count))) return count;
    throw new RangeError(`Expected 0, 1, 2 and so on, but got ${count}.`);
  };
  return {
    StreakScorer: class StreakScorer extends Pipeline {
      constructor(least: number, each: number) {
        super([
          checked,
          (count) => (count < least ? 0 : count * each),
          (total) => Math.min(total, 1000),
        ]);
      }
    },
  };
};

/** More correct versions, each written in another way. */
export const others = [withSettings, withSteps];
