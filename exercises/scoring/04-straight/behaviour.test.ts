import { diagnose, drawn, fc, forEach, needs, student, trying } from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { whyScore } from "../../support/look-alikes.js";
import { expectNoMemory, expectNothingShared, expectOddScoresKept } from "../../support/scorers.js";
import { diceOf, type Rule, scored, scoreOf } from "../../support/scores.js";
import {
  alike,
  anyFace,
  anyScore,
  EVERY_THROW,
  handfuls,
  MOST_DICE,
  SOME_THROWS,
  sorted,
  typed,
  type Values,
} from "../../support/throws.js";
import { MISTAKES } from "./feedback/diagnoses.js";

const RUNS = handfuls("12 23 34 45 56 123 234 345 456 1234 2345 3456 12345 23456 123456");
const DIGITS = new Set(RUNS.map((run) => run.join("")));
const isRun = (values: Values): boolean => DIGITS.has(values.join(""));

// Whether a single die is a run is not graded.
const ALL = EVERY_THROW.filter((values) => values.length !== 1);
const SOME = SOME_THROWS.filter((values) => values.length !== 1);
// Each has the faces, the ends or the sum of a run, so a scorer that remembers mixes them up.
const LOOK_ALIKES = handfuls("112 113 1123 1144 1234 2245 234 235 12346 23456 23446 113466");

function straight(score: number): Rule {
  return {
    name: `Straight(${score})`,
    make: () => new student.Straight(score),
    answer: (values) => (isRun(values) ? scored(score, values) : null),
  };
}

describe("getScore()", () => {
  test("every-throw: All the dice score if they form a run, and otherwise the answer is null", async () => {
    await forEach(ALL, (values) => {
      diagnose(() => whyScore(straight(1500), values, MISTAKES, ALL));
      trying(() => `Straight(1500) on ${typed(values)}`);
      const result = new student.Straight(1500).getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(isRun(values) ? scored(1500, values) : null);
    });
  });

  test("remembers-nothing: Earlier calls make no difference", async () => {
    needs("every-throw");
    await expectNoMemory(straight(1500), [...SOME, ...LOOK_ALIKES]);
  });

  test("other-arguments: It works for any score", async () => {
    needs("every-throw");
    type Example = [score: number, values: Values];
    const anyRun = fc.constantFrom(...RUNS);
    const runAndMore = fc.tuple(anyRun, fc.array(anyFace)).map((parts) => sorted(parts.flat()));
    const examples = [
      ...[35, 0, 2 ** 32].flatMap((score) =>
        handfuls("34 13 123456").map((values): Example => [score, values]),
      ),
      ...handfuls("1234566 1123456 1234556 112233445566").map((values): Example => [1500, values]),
      ...[alike(256, 3), alike(256, 6), alike(MOST_DICE - 2, 4)].map(
        (more): Example => [1500, [2, 3, ...more]],
      ),
      drawn(16, fc.tuple(anyScore, fc.oneof(anyRun, runAndMore))),
    ];
    await forEach<Example>(examples, ([score, values]) => {
      trying(() => `Straight(${score}) on ${typed(values)}`);
      const result = new student.Straight(score).getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(isRun(values) ? scored(score, values) : null);
    });

    await expectOddScoresKept(straight, handfuls("34 123 12345 123456"));
  });
});

describe("constructor", () => {
  test("shares-nothing: Two scorers share nothing", async () => {
    needs("remembers-nothing", "other-arguments");
    await expectNothingShared(straight, [1500, 20], anyScore, SOME);
  });
});
