import { drawn, fc, forEach, needs, student, trying } from "dice-war/suite";
import { describe, expect, test } from "vitest";
import {
  expectAsksAnew,
  expectNoMemory,
  expectNothingShared,
  houseRule,
  ruleFor,
} from "../../support/scorers.js";
import { diceOf, type Rule, scored, scoreOf } from "../../support/scores.js";
import {
  anyFace,
  anyScore,
  EVERY_THROW,
  handfuls,
  sorted,
  typed,
  type Values,
} from "../../support/throws.js";

const THROWS = [[], ...handfuls("5 25 12345 123456 223346 155566 111111 234556")];

function wholeThrow([face, score]: [number, number]): Rule {
  const rule = ruleFor(face, score);
  return {
    name: `WholeThrow(${rule.name})`,
    make: () => new student.WholeThrow(rule.make()),
    answer: (values) => (values.length < 6 ? null : rule.answer(values)),
  };
}

describe("getScore()", () => {
  test("every-throw: Six dice get the other rule's answer, and fewer get null", async () => {
    const rule = ruleFor(5, 50).make();
    await forEach(EVERY_THROW, (values) => {
      trying(() => `WholeThrow(a rule for a 5) on ${typed(values)}`);
      const result = new student.WholeThrow(rule).getScore(diceOf(values));
      const applies = values.length === 6 && values.includes(5);
      expect(scoreOf(result)).toEqual(applies ? scored(50, [5]) : null);
    });
  });

  test("any-rule: It works with any rule", async () => {
    needs("every-throw");
    type Example = [values: Values, score: number, diceThatScore: number];
    const six = fc.array(anyFace, { minLength: 6, maxLength: 6 }).map(sorted);
    const examples = [
      ...THROWS.map((values): Example => [values, 7, 6]),
      ...[1, 0].flatMap((count) =>
        [0, 25].map((score): Example => [[2, 2, 3, 3, 4, 6], score, count]),
      ),
      drawn(10, fc.tuple(six, anyScore, fc.nat(6))),
    ];
    await forEach<Example>(examples, ([values, score, count]) => {
      const answer = scored(score, values.slice(0, count));
      const rule = houseRule(`a rule that gives ${answer}`, () => answer);
      trying(`WholeThrow(${rule.name}) on ${typed(values)}`);
      const result = new student.WholeThrow(rule.make()).getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(values.length === 6 ? answer : null);
    });
  });

  test("remembers-nothing: Earlier calls make no difference", async () => {
    needs("every-throw");
    await expectNoMemory(wholeThrow([5, 50]), THROWS);
  });

  test("shares-nothing: Two scorers share nothing", async () => {
    needs("any-rule", "remembers-nothing");
    await expectNothingShared(
      wholeThrow,
      [
        [5, 50],
        [2, 50],
        [5, 20],
      ],
      fc.tuple(anyFace, anyScore),
      THROWS,
    );
  });

  test("rule-is-an-object: The other rule may be any object, even another WholeThrow", () => {
    needs("shares-nothing");
    trying("WholeThrow(WholeThrow(a rule for a 5)) on [1, 2, 3, 4, 5, 6]");
    const scorer = new student.WholeThrow(new student.WholeThrow(ruleFor(5, 50).make()));
    expect(scoreOf(scorer.getScore(diceOf([1, 2, 3, 4, 5, 6])))).toEqual(scored(50, [5]));

    expectAsksAnew("WholeThrow(a rule that changes its mind)", [2, 2, 3, 3, 4, 6], (rule) => {
      const whole = new student.WholeThrow(rule);
      return (dice, answer) => expect(scoreOf(whole.getScore(dice))).toEqual(answer);
    });
  });
});
