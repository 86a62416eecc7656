// The scorers that the student's tests are tried on. Each function's text runs on its own.
import type { Version } from "dice-war/suite";
import type { FaultName } from "./faults.js";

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

      let paid = wins;
      if (fault === "pays-once") paid = 1;
      if (fault === "pays-minimum-only") paid = from;
      const points = paid * this.#rate;
      return points > 1000 && fault !== "no-ceiling" ? 1000 : points;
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

export const others = [withSettings, withSteps];
