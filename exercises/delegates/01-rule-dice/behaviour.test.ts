import { drawn, fc, forEach, forEachSequence, needs, student, trying } from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { FACES, rolledUntil } from "../../support/dice.js";
import { expectFairDie, expectReadingToChangeNothing } from "../../support/fair-die.js";

const tenfold = (value: number): number => value * 10;

/** The rule (value) => value * times + plus. */
type Sum = [times: number, plus: number];
const ruleOf =
  ([times, plus]: Sum) =>
  (value: number) =>
    value * times + plus;
const code = ([times, plus]: Sum): string =>
  `new RuleDice((value) => value * ${times}${plus === 0 ? "" : ` + ${plus}`})`;
const anySum = fc.tuple(fc.integer({ min: -1000, max: 1000 }), fc.integer());

describe("point()", () => {
  test("rule-decides: The points are what the rule says of the value", async () => {
    const sums: Sum[] = [
      [10, 0],
      [-1, 3],
      [0.25, 0],
      [1 / 3, 0],
      [0, 0],
      [Number.POSITIVE_INFINITY, 0],
      [Number.NaN, 0],
    ];
    await forEach([...sums, drawn(4, anySum)], (sum) => {
      trying(code(sum));
      const die = new student.RuleDice(ruleOf(sum));
      for (const face of FACES) {
        trying(`${code(sum)} showing [${face}] gave {} points`);
        const points = rolledUntil(face, die).point();
        expect(die.value, "Calling point() changed the die's value to {}").toBe(face);
        expect(points).toBe(ruleOf(sum)(face));
      }
    });
  });

  test("asks-each-time: point() asks the rule each time it is called", () => {
    needs("rule-decides");
    let stake = 1;
    const die = rolledUntil(3, new student.RuleDice((value: number) => value * stake));
    die.point();
    stake = 50;
    trying(
      "With the rule (value) => value * stake, a [3], and stake changed from 1 to 50, point()",
    );
    expect(die.point()).toBe(150);
  });
});

describe("RuleDice", () => {
  needs("rule-decides");

  test("rolls-like-dice: A RuleDice rolls like any other die", async () => {
    await expectFairDie("RuleDice", () => new student.RuleDice(tenfold));
    // Here one face is worth nothing, and one less than that.
    await expectFairDie("RuleDice(v => v - 2)", () => new student.RuleDice(ruleOf([1, -2])));
  });

  test("reading-changes-nothing: Reading a RuleDice does not change it", () => {
    expectReadingToChangeNothing("RuleDice", new student.RuleDice(tenfold));
  });
});

describe("toString()", () => {
  test("shows-face: A RuleDice shows its face, not its points", () => {
    needs("reading-changes-nothing");
    const die = new student.RuleDice(tenfold);
    for (const face of FACES) {
      trying(`With the value ${face} and ${tenfold(face)} points, toString()`);
      expect(rolledUntil(face, die).toString()).toBe(`[${face}]`);
    }
  });
});

describe("constructor", () => {
  test("own-rule: Each die has a rule of its own", async () => {
    needs("rolls-like-dice", "reading-changes-nothing");
    await forEachSequence({
      from: anySum,
      first: [
        [
          [10, 0],
          [100, 0],
        ],
      ],
      make(sum, name) {
        trying(`${name} = ${code(sum)}, rolled once`);
        const die = new student.RuleDice(ruleOf(sum));
        die.roll();
        return { name, die, rule: ruleOf(sum), value: die.value };
      },
      steps: [
        (it) => {
          trying(`${it.name}.roll()`);
          it.die.roll();
          it.value = it.die.value;
        },
      ],
      check({ name, die, rule, value }) {
        expect(die.point(), `With [${value}], ${name}.point()`).toBe(rule(value));
      },
      count: 4,
    });
  });
});
