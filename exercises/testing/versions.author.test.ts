// A correct version that strayed from the given class would fail a correct student.
import fc from "fast-check";
import { expect, test } from "vitest";
import { HighScores } from "../stubs/testing/high-scores.js";
import { StreakScorer } from "../stubs/testing/streak-scorer.js";
import * as scorers from "./scorers.js";
import * as tables from "./tables.js";

const correct = ({ switchable, others }) => [switchable, ...others].map((make) => make(undefined));

test("every correct scorer does as the given one does", () => {
  const odd = [-0, -1, -0.5, 0.5, 2.5, 1e21, Number.MAX_VALUE, Number.NaN, 1 / 0, -1 / 0];
  const answers = (Scorer) =>
    [1, 2, 3, 50].flatMap((minimum) =>
      [1, 7, 250, 1001].flatMap((rate) =>
        [...odd, ...Array(160).keys()].map((wins) => {
          try {
            return new Scorer(minimum, rate).score(wins);
          } catch (error) {
            return error.name;
          }
        }),
      ),
    );
  for (const version of correct(scorers)) {
    expect(answers(version.StreakScorer)).toEqual(answers(StreakScorer));
  }
});

test("every correct table does as the given one does", () => {
  const names = ["", "a", "A", "b", "1", "__proto__"];
  const results = fc.array(fc.tuple(fc.constantFrom(...names), fc.integer({ min: -2, max: 4 })), {
    maxLength: 15,
  });
  const story = (Table, size, adds) => {
    const table = new Table(size);
    return adds.map(([name, points]) => [
      table.add(name, points),
      table.names(),
      names.map((each) => table.pointsOf(each)),
    ]);
  };
  const agree = fc.property(fc.integer({ min: 0, max: 5 }), results, (size, adds) => {
    for (const version of correct(tables)) {
      expect(story(version.HighScores, size, adds)).toEqual(story(HighScores, size, adds));
    }
  });
  fc.assert(agree, { seed: 1, numRuns: 300 });
});
