import { diagnose, drawn, fc, forEach, needs, student, trying } from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { whyScore } from "../../support/look-alikes.js";
import { expectNoMemory, expectNothingShared, expectOddScoresKept } from "../../support/scorers.js";
import { diceOf, type Rule, scored, scoreOf } from "../../support/scores.js";
import {
  alike,
  anyFace,
  anyHandful,
  anyScore,
  EVERY_THROW,
  FACES,
  handfuls,
  MOST_DICE,
  sorted,
  typed,
  type Values,
} from "../../support/throws.js";
import { MISTAKES } from "./feedback/diagnoses.js";

const WITHOUT_FIVE = EVERY_THROW.filter((values) => !values.includes(5));

function singleValue([value, score]: [number, number]): Rule {
  return {
    name: `SingleValue(${value}, ${score})`,
    make: () => new student.SingleValue(value, score),
    answer: (values) => (values.includes(value) ? scored(score, [value]) : null),
  };
}

describe("getScore()", () => {
  test("every-throw: One die with the value scores, and without one the answer is null", async () => {
    await forEach(EVERY_THROW, (values) => {
      diagnose(() => whyScore(singleValue([5, 50]), values, MISTAKES));
      trying(() => `SingleValue(5, 50) on ${typed(values)}`);
      const result = new student.SingleValue(5, 50).getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(values.includes(5) ? scored(50, [5]) : null);
    });
  });

  test("remembers-nothing: Earlier calls make no difference", async () => {
    needs("every-throw");
    await expectNoMemory(singleValue([5, 50]));
  });

  test("other-arguments: It works for any value and any score", async () => {
    needs("every-throw");
    type Example = [value: number, score: number, values: Values];
    const examples = [
      ...FACES.flatMap((value) =>
        [[], ...handfuls("1 2 3 4 5 6")].map((values): Example => [value, 100, values]),
      ),
      ...FACES.map((value): Example => [value, 0, FACES]),
      ...[0, 1, 5, 2 ** 32].map((score): Example => [5, score, [2, 5, 5]]),
      ...handfuls("1122334 1122335 55555555").map((values): Example => [5, 50, values]),
      ...[alike(256, 5), [...alike(MOST_DICE - 1, 2), 5], [5, ...alike(MOST_DICE - 1, 6)]].map(
        (values): Example => [5, 50, values],
      ),
      drawn(16, fc.tuple(anyFace, anyScore, anyHandful.map(sorted))),
    ];
    await forEach<Example>(examples, ([value, score, values]) => {
      trying(() => `SingleValue(${value}, ${score}) on ${typed(values)}`);
      const result = new student.SingleValue(value, score).getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(values.includes(value) ? scored(score, [value]) : null);
    });

    await expectOddScoresKept((score) => singleValue([5, score]), handfuls("5 555 12345 555555"));
  });

  test("any-throw-scores: A throw without a 5 scores for a value that it has", async () => {
    needs("remembers-nothing", "other-arguments");
    for (const value of [1, 2, 3, 4, 6]) {
      const scorer = new student.SingleValue(value, 100);
      const throws = WITHOUT_FIVE.filter(
        (values) => values[Math.floor(values.length / 2)] === value,
      );
      await forEach(throws, (values) => {
        trying(() => `SingleValue(${value}, 100) on ${typed(values)}`);
        expect(scoreOf(scorer.getScore(diceOf(values)))).toEqual(scored(100, [value]));
      });
    }
  });
});

describe("constructor", () => {
  test("shares-nothing: Two scorers share nothing", async () => {
    needs("remembers-nothing", "other-arguments");
    await expectNothingShared(
      singleValue,
      [
        [5, 50],
        [1, 50],
        [5, 75],
      ],
      fc.tuple(anyFace, anyScore),
    );
  });
});
