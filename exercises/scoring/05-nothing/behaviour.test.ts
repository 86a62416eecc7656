import { diagnose, drawn, fc, forEach, needs, student, trying } from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { ifRightAlone, REMEMBERS } from "../../support/look-alikes.js";
import {
  expectAsksAnew,
  expectNoMemory,
  expectNothingShared,
  expectOddScoresKept,
  houseRule,
  ruleFor,
} from "../../support/scorers.js";
import { diceOf, type Rule, scored, scoreOf, throwsError } from "../../support/scores.js";
import {
  alike,
  anyFace,
  anyScore,
  anyThrow,
  EVERY_THROW,
  FACES,
  handfuls,
  MOST_DICE,
  sum,
  typed,
} from "../../support/throws.js";

const ONE = ruleFor(1, 100);
const FIVE = ruleFor(5, 50);
const WITH_ONE_OR_FIVE = EVERY_THROW.filter((values) => values.includes(1) || values.includes(5));

function nothing(minimum: number, score: number, ...rules: Rule[]): Rule {
  return {
    name: `Nothing(${[minimum, score, ...rules.map((rule) => rule.name)].join(", ")})`,
    make: () => new student.Nothing(minimum, score, ...rules.map((rule) => rule.make())),
    answer(values) {
      const answers = rules.flatMap((rule) => rule.answer(values) ?? []);
      return values.length >= minimum && answers.length === 0 ? scored(score, values) : null;
    },
  };
}

describe("getScore()", () => {
  test("every-throw: All the dice score if there are enough and no other rule applies", async () => {
    trying("Making a Nothing");
    const scorer = new student.Nothing(3, 500, ONE.make(), FIVE.make());
    await forEach(EVERY_THROW, (values) => {
      diagnose(() => ifRightAlone(nothing(3, 500, ONE, FIVE), values, REMEMBERS));
      trying(() => `Nothing(3, 500, a rule for a 1, a rule for a 5) on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      const applies = values.length >= 3 && !values.includes(1) && !values.includes(5);
      expect(scoreOf(result)).toEqual(applies ? scored(500, values) : null);
    });
  });

  test("remembers-nothing: Earlier calls make no difference", async () => {
    needs("every-throw");
    await expectNoMemory(nothing(3, 500, ONE, FIVE));
  });

  test("other-arguments: It works for any minimum and any score", async () => {
    needs("every-throw");
    const edges: [number, number][] = [
      [2, 500],
      [3, 75],
      [0, 500],
      [1, 1],
      [3, 0],
      [6, 2 ** 32],
      [7, 500],
      [MOST_DICE - 1, 500],
    ];
    await forEach([...edges, drawn(6, fc.tuple(fc.nat(30), anyScore))], ([minimum, score]) => {
      for (const size of [minimum - 1, minimum, minimum + 1].filter((each) => each >= 0)) {
        const values = alike(size, 2);
        trying(() => `Nothing(${minimum}, ${score}, a rule for a 5) on ${typed(values)}`);
        const result = new student.Nothing(minimum, score, FIVE.make()).getScore(diceOf(values));
        expect(scoreOf(result)).toEqual(size >= minimum ? scored(score, values) : null);
      }
      const withFive = [...alike(minimum, 2), 5];
      trying(() => `Nothing(${minimum}, ${score}, a rule for a 5) on ${typed(withFive)}`);
      expect(
        scoreOf(new student.Nothing(minimum, score, FIVE.make()).getScore(diceOf(withFive))),
      ).toBe(null);
    });

    await expectOddScoresKept((score) => nothing(1, score, FIVE), handfuls("2 234 22346 223346"));
  });

  test("no-rules: With no other rules, only the number of dice matters", async () => {
    needs("remembers-nothing", "other-arguments");
    const scorer = new student.Nothing(2, 500);
    await forEach([[], [2], [2, 3], ...WITH_ONE_OR_FIVE], (values) => {
      trying(() => `Nothing(2, 500) on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(values.length >= 2 ? scored(500, values) : null);
    });
  });

  test("any-rules: Every one of the other rules is asked, whatever it is", async () => {
    needs("other-arguments");
    type Example = [facesWithRules: number[], values: readonly number[]];
    const examples = [
      ...FACES.map((face): Example => [[6, 4, 2, 1, 5], [face]]),
      drawn(8, fc.tuple(fc.array(anyFace, { maxLength: 4 }), anyThrow)),
      ...[[], ...handfuls("123 2346")].map((faces): Example => [[...faces], faces]),
    ];
    await forEach<Example>(examples, ([faces, values]) => {
      const scorer = nothing(0, 500, ...faces.map((face) => ruleFor(face, 10)));
      trying(() => `${scorer.name} on ${typed(values)}`);
      const applies = !faces.some((face) => values.includes(face));
      expect(scoreOf(scorer.make().getScore(diceOf(values)))).toEqual(
        applies ? scored(500, values) : null,
      );
    });

    await forEach([-1, 0, 15, 16, 31, 32, 33, 63, 64, 69], (place) => {
      const rules = Array.from({ length: 70 }, (_, at) => (at === place ? FIVE : ONE).make());
      const which = place < 0 ? "none applies" : `only number ${place + 1} applies`;
      trying(`Nothing(0, 500, 70 rules of which ${which}) on [5]`);
      const result = new student.Nothing(0, 500, ...rules).getScore(diceOf([5]));
      expect(scoreOf(result)).toEqual(place < 0 ? scored(500, [5]) : null);
    });

    const evenSum = houseRule("a rule for an even sum", (values) =>
      sum(values) % 2 === 0 ? scored(10, values) : null,
    );
    await forEach([...handfuls("1 2 12 13 22 122 123 133355 1234566 1234556"), []], (values) => {
      trying(`Nothing(0, 500, a rule for an even sum) on ${typed(values)}`);
      const result = new student.Nothing(0, 500, evenSum.make()).getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(sum(values) % 2 === 0 ? null : scored(500, values));
    });
  });

  test("rule-worth-zero: A rule that gives 0 points, or scores no dice, still applies", async () => {
    needs("any-rules");
    const answers = [
      scored(0, [2]),
      scored(25, []),
      scored(0, []),
      scored(-50, [2]),
      scored(0.5, [6, 6]),
    ];
    await forEach(answers, (answer) => {
      if (throwsError(() => new student.DiceScore(diceOf(answer.dice), answer.score))) return;
      const rule = houseRule(`a rule that gives ${answer}`, () => answer);
      trying(`Nothing(1, 500, ${rule.name}) on [2]`);
      expect(scoreOf(new student.Nothing(1, 500, rule.make()).getScore(diceOf([2])))).toBe(null);
    });
  });

  test("shares-nothing: Two scorers share nothing", async () => {
    needs("remembers-nothing", "any-rules");
    await expectNothingShared<[number, number, number[]]>(
      ([minimum, score, faces]) =>
        nothing(minimum, score, ...faces.map((face) => ruleFor(face, 10))),
      [
        [3, 500, [1]],
        [2, 500, [1]],
        [3, 75, [1]],
        [3, 500, [5]],
      ],
      fc.tuple(fc.nat(4), anyScore, fc.array(anyFace, { maxLength: 2 })),
    );
  });

  test("rule-is-an-object: The other rule may be any object, even another Nothing", async () => {
    needs("shares-nothing");
    await forEach(handfuls("2 24 246"), (values) => {
      trying(`Nothing(2, 500, Nothing(3, 20)) on ${typed(values)}`);
      const result = new student.Nothing(2, 500, new student.Nothing(3, 20)).getScore(
        diceOf(values),
      );
      expect(scoreOf(result)).toEqual(values.length === 2 ? scored(500, values) : null);
    });
    const nested = nothing(1, 500, nothing(1, 20, FIVE));
    await forEach(handfuls("2 5"), (values) => {
      trying(`${nested.name} on ${typed(values)}`);
      expect(scoreOf(nested.make().getScore(diceOf(values)))).toEqual(nested.answer(values));
    });

    expectAsksAnew("Nothing(1, 500, a rule that changes its mind)", [2, 3], (rule) => {
      const scorer = new student.Nothing(1, 500, rule);
      return (dice, answer) =>
        expect(scoreOf(scorer.getScore(dice))).toEqual(answer ? null : scored(500, [2, 3]));
    });
  });
});
