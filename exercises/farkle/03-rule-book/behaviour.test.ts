import {
  diagnose,
  drawn,
  fc,
  forEach,
  forEachSequence,
  needs,
  type StudentValue,
  step,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { expectAsksAnew, houseRule } from "../../support/scorers.js";
import { diceOf, scored, scoresOf, throwsError } from "../../support/scores.js";
import {
  alike,
  anyFace,
  anyThrow,
  EVERY_THROW,
  handfuls,
  SOME_THROWS,
  sorted,
  throwsOf,
  typed,
} from "../../support/throws.js";
import {
  anyOffers,
  bookOf,
  type Example,
  listed,
  type Offer,
  rightScores,
  ruleOf,
} from "../offers.js";
import { allRules, allScores, basicRules, basicScores, pointsOf } from "../usual-rules.js";
import { whyScores } from "./feedback/diagnoses.js";

const BASIC = "With the rules for a 5, a 1 and three or more alike";

function expectScores([offers, values]: Example): void {
  trying(`With the rules ${listed(offers)}, scoresFor(${typed(values)})`);
  expect(scoresOf(bookOf(offers).scoresFor(diceOf(values)))).toEqual(rightScores([offers, values]));
}

const anyExample = (score: fc.Arbitrary<number>) =>
  fc.tuple(anyOffers(score), fc.array(anyFace, { maxLength: 12 }).map(sorted));
const hasNoTie = ([offers]: Example) =>
  new Set(offers.map(([score]) => score)).size === offers.length;

const ODD_BOOKS: Example[] = [
  [[], [1, 5]],
  [[[20, 2]], []],
  [[[20, 2]], [1, 2, 5]],
  [[[0, 2]], [2]],
  [
    [
      [10, 2, 3],
      [90, 3],
    ],
    [2, 3],
  ],
  [
    [
      [80, 2],
      [100, 2, 3],
      [70, 3],
    ],
    [2, 3],
  ],
  [
    [
      [200, 2],
      [1000, 3],
      [30, 4],
      [0, 5],
    ],
    [2, 3, 4, 5],
  ],
  [[[5, 6]], alike(8, 6)],
  [[[5, 6]], alike(110, 6)],
];

describe("scoresFor()", () => {
  test("every-throw: The highest score is taken, again and again, until no rule applies", async () => {
    diagnose(whyScores);
    const rules = basicRules();
    await forEach(EVERY_THROW, (values) => {
      trying(() => `${BASIC}, scoresFor(${typed(values)})`);
      const scores = new student.RuleBook(rules).scoresFor(diceOf(values));
      expect(scoresOf(scores)).toEqual(basicScores(values));
    });
  });

  test("any-rules: It works with any list of rules", async () => {
    needs("every-throw");
    await forEach(
      [...ODD_BOOKS, drawn(12, anyExample(fc.nat(5000)).filter(hasNoTie))],
      expectScores,
    );
  });

  test("first-on-a-tie: On a tie, the rule that is first in the list wins", async () => {
    needs("any-rules");
    const ties: Example[] = [
      [
        [
          [60, 2],
          [60, 3],
        ],
        [2, 3],
      ],
      [
        [
          [60, 3],
          [60, 2],
        ],
        [2, 3],
      ],
      [
        [
          [60, 3],
          [60, 3, 4],
        ],
        [3, 4],
      ],
      [
        [
          [60, 3, 4],
          [60, 3],
        ],
        [3, 4],
      ],
      [
        [
          [0, 3],
          [0, 2],
        ],
        [2, 3],
      ],
      [
        [
          [60, 4],
          [60, 3],
          [90, 2],
        ],
        [2, 3, 4],
      ],
    ];
    await forEach([...ties, drawn(12, anyExample(fc.constantFrom(60, 90)))], expectScores);
  });

  test("asks-again: After each score, every rule is asked about the dice that are left", async () => {
    needs("any-rules");
    const lastDie = houseRule("500 for a last die", (values) =>
      values.length === 1 ? scored(500, values) : null,
    );
    await forEach([6, 2], (face) => {
      trying(`With the rules [500 for a last die, 20 for [2]], scoresFor([2, ${face}])`);
      const book = new student.RuleBook([lastDie.make(), ruleOf(scored(20, [2])).make()]);
      expect(scoresOf(book.scoresFor(diceOf([2, face])))).toEqual([
        scored(20, [2]),
        scored(500, [face]),
      ]);
    });

    const highest = houseRule("10 times the highest die", (values) =>
      values.length === 0 ? null : scored(10 * Math.max(...values), values.slice(-1)),
    );
    trying("With the rules [10 times the highest die, 45 for [3]], scoresFor([3, 4, 6])");
    const book = new student.RuleBook([highest.make(), ruleOf(scored(45, [3])).make()]);
    expect(scoresOf(book.scoresFor(diceOf([3, 4, 6])))).toEqual([
      scored(60, [6]),
      scored(45, [3]),
      scored(40, [4]),
    ]);
  });

  test("whole-throws: Straight and Nothing score a whole throw, and never leftovers", async () => {
    needs("any-rules");
    const fixed = handfuls("34 234 23456 123456 223346 223466 122346 123455 222346 112345");
    await forEach([...fixed, drawn(40, fc.constantFrom(...throwsOf(6)))], (values) => {
      trying(() => `With all of Farkle's rules, scoresFor(${typed(values)})`);
      const scores = new student.RuleBook(allRules()).scoresFor(diceOf(values));
      expect(scoresOf(scores)).toEqual(allScores(values));
    });
  });
});

describe("pointsFor()", () => {
  test("points: pointsFor() is the sum of the scores", async () => {
    needs("any-rules");
    await forEach([...SOME_THROWS, drawn(10, anyThrow)], (values) => {
      trying(`${BASIC}, pointsFor(${typed(values)})`);
      const points = new student.RuleBook(basicRules()).pointsFor(diceOf(values));
      expect(points).toBe(pointsOf(basicScores(values)));
    });
    await forEach(
      [...ODD_BOOKS, drawn(8, anyExample(fc.nat(5000)).filter(hasNoTie))],
      ([offers, values]) => {
        trying(`With the rules ${listed(offers)}, pointsFor(${typed(values)})`);
        expect(bookOf(offers).pointsFor(diceOf(values))).toBe(
          pointsOf(rightScores([offers, values])),
        );
      },
    );
  });
});

describe("RuleBook", () => {
  test("remembers-nothing: One RuleBook scores throw after throw, whatever other RuleBooks there are", async () => {
    needs("first-on-a-tie", "points");
    const book = new student.RuleBook(basicRules());
    new student.RuleBook([]);
    const first = book.scoresFor(diceOf([1, 5]));
    trying(`${BASIC}, once a second RuleBook was made, scoresFor([1, 5])`);
    expect(scoresOf(first)).toEqual([scored(100, [1]), scored(50, [5])]);
    for (const values of handfuls("15 2 24 1115 5 222 15 6")) {
      trying(`${BASIC}, after other throws, scoresFor(${typed(values)})`);
      expect(scoresOf(book.scoresFor(diceOf(values)))).toEqual(basicScores(values));
      trying(`${BASIC}, after other throws, pointsFor(${typed(values)})`);
      expect(book.pointsFor(diceOf(values))).toBe(pointsOf(basicScores(values)));
    }
    trying("After more calls, the array that scoresFor([1, 5]) gave held {}");
    expect(scoresOf(first)).toEqual([scored(100, [1]), scored(50, [5])]);

    for (const values of handfuls("2 15")) {
      const given = book.scoresFor(diceOf(values));
      // A frozen array refuses, which is fine.
      throwsError(() => given.push(first[0]));
      trying(
        `${BASIC}, after the caller added to the array that it gave before, scoresFor(${typed(values)})`,
      );
      expect(scoresOf(book.scoresFor(diceOf(values)))).toEqual(basicScores(values));
    }

    const tied: Offer[] = [
      [60, 2],
      [60, 3],
      [60, 4],
    ];
    const [used, earlier] = [bookOf(tied), [] as string[]];
    for (const values of handfuls("444 234 3333 234 56 234")) {
      const before = earlier.map((each) => `after ${each}, `).join("");
      trying(`With the rules ${listed(tied)}, ${before}scoresFor(${typed(values)})`);
      expect(scoresOf(used.scoresFor(diceOf(values)))).toEqual(rightScores([tied, values]));
      earlier.push(typed(values));
    }

    const [scores, points] = ["scoresFor()", "pointsFor()"];
    for (const calls of [[scores], [points], [scores, points], [points, scores]]) {
      expectAsksAnew(
        `${calls.join(" and then ")} with a rule that changes its mind`,
        [2, 3],
        (rule) => {
          const book = new student.RuleBook([rule]);
          return (dice, answer) => {
            for (const call of calls) {
              if (call === points) expect(book.pointsFor(dice)).toBe(answer?.score ?? 0);
              else expect(scoresOf(book.scoresFor(dice))).toEqual(answer ? [answer] : []);
            }
          };
        },
      );
    }

    const fussy = houseRule("a rule that throws an error on [2]", (values) => {
      if (typed(values) === "[2]") throw new Error("This rule is out of order.");
      return null;
    });
    const halted = new student.RuleBook([...basicRules(), fussy.make()]);
    const after = "After a rule threw an error on what was left of [1, 2]";
    throwsError(() => halted.scoresFor(diceOf([1, 2])));
    trying(`${after}, scoresFor([5])`);
    expect(scoresOf(halted.scoresFor(diceOf([5])))).toEqual([scored(50, [5])]);
    throwsError(() => halted.pointsFor(diceOf([1, 2])));
    trying(`${after}, pointsFor([5])`);
    expect(halted.pointsFor(diceOf([5]))).toBe(50);

    const aThrow = fc.constantFrom(...handfuls("1 23 14 123456 112233 445566"));
    await forEachSequence<Offer[], { name: string; offers: Offer[]; book: StudentValue }>({
      from: anyOffers(fc.constantFrom(60, 90, 0)),
      make(offers, name) {
        trying(`${name} = a RuleBook with the rules ${listed(offers)}`);
        return { name, offers, book: bookOf(offers) };
      },
      steps: [
        step(aThrow, ({ name, offers, book }, values) => {
          trying(`${name}.scoresFor(${typed(values)})`);
          expect(scoresOf(book.scoresFor(diceOf(values)))).toEqual(rightScores([offers, values]));
        }),
        step(aThrow, ({ name, offers, book }, values) => {
          trying(`${name}.pointsFor(${typed(values)})`);
          expect(book.pointsFor(diceOf(values))).toBe(pointsOf(rightScores([offers, values])));
        }),
      ],
    });
  });
});
