import {
  diagnose,
  drawn,
  fc,
  forEach,
  needs,
  type StudentValue,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { ifRightAlone, REMEMBERS } from "../../support/look-alikes.js";
import { expectNoMemory, expectNothingShared } from "../../support/scorers.js";
import { diceOf, scored, scoreOf, valuesOf } from "../../support/scores.js";
import { anyFace, FACES, handfuls, sorted, sum, typed, type Values } from "../../support/throws.js";
import { BOX_NAMES, category, FIVE_DICE, SOME_FIVE } from "../boxes.js";
import { expectCategory } from "../categories.js";

const evens = (values: Values): Values => values.filter((value) => value % 2 === 0);

/** Makes an object of a subclass that somebody else writes. */
function evenDice(pointsFor?: (picked: Values) => number): StudentValue {
  // The subclass has to be made on the student's side of the sandbox.
  const Subclass = student.Category.constructor(
    "Base",
    "return class extends Base {}",
  )(student.Category);
  const read = (dice: StudentValue, method: string): Values => {
    expect(dice, `${method} was given {}`).toBeInstanceOf(student.Dice);
    return valuesOf(dice);
  };
  const methods = {
    pick: (dice: StudentValue) => diceOf(evens(read(dice, "pick()"))),
    ...(pointsFor && {
      pointsFor: (picked: StudentValue) => pointsFor(read(picked, "pointsFor()")),
    }),
  };
  Object.assign(Subclass.prototype, methods);
  // A method that is an arrow-function field can be overridden only on the object itself.
  return Object.assign(new Subclass(), methods);
}

describe("Category.pointsFor()", () => {
  test("sums: pointsFor() is the sum of the dice", async () => {
    const anyPicked = fc.array(anyFace, { minLength: 1, maxLength: 5 }).map(sorted);
    await forEach(
      [...handfuls("1 6 25 33 246 3333 12345 66666"), drawn(20, anyPicked)],
      (values) => {
        trying(`pointsFor(${typed(values)})`);
        const made = evenDice();
        expect(made.pointsFor(diceOf(values))).toBe(sum(values));
        trying(`After pointsFor(${typed(values)}), the same category's pointsFor([2])`);
        expect(made.pointsFor(diceOf([2]))).toBe(2);
      },
    );
  });
});

describe("Category.getScore()", () => {
  test("uses-pick: getScore() scores what pick() gives, and is null if that is no dice", async () => {
    needs("sums");
    const name = "A Category that picks the even dice";
    const answer = (values: Values) =>
      evens(values).length > 0 ? scored(sum(evens(values)), evens(values)) : null;
    const made = evenDice();
    await forEach(FIVE_DICE, (values) => {
      diagnose(() => ifRightAlone({ name, make: evenDice, answer }, values, REMEMBERS));
      trying(() => `${name}, on ${typed(values)},`);
      expect(scoreOf(made.getScore(diceOf(values)))).toEqual(answer(values));
    });
    await expectNoMemory({ name, make: evenDice, answer }, SOME_FIVE);
  });

  test("uses-points-for: getScore() lets pointsFor() say what the dice are worth", async () => {
    needs("uses-pick");
    await forEach([50, 0, drawn(2, fc.nat(10_000))], (each) => {
      const made = evenDice((picked) => each * picked.length);
      for (const values of SOME_FIVE) {
        trying(
          `A Category that picks the even dice, and gives ${each} for each, on ${typed(values)},`,
        );
        const result = made.getScore(diceOf(values));
        const picked = evens(values);
        expect(scoreOf(result)).toEqual(
          picked.length > 0 ? scored(each * picked.length, picked) : null,
        );
      }
    });
    trying("A Category that picks the even dice, and always gives 50, on [1, 1, 3, 3, 5],");
    expect(scoreOf(evenDice(() => 50).getScore(diceOf([1, 1, 3, 3, 5])))).toBe(null);
  });
});

describe("Chance.pick()", () => {
  test("chance: Chance scores the sum of all the dice", async () => {
    needs("uses-pick");
    await forEach(FIVE_DICE, (values) => {
      trying(() => `Chance on ${typed(values)}`);
      expect(scoreOf(new student.Chance().getScore(diceOf(values)))).toEqual(
        scored(sum(values), values),
      );
    });
    await expectCategory("chance");
  });
});

describe("Upper.pick()", () => {
  test("upper: Upper scores the dice that show its face", async () => {
    needs("uses-pick");
    await forEach(FIVE_DICE, (values) => {
      const dice = diceOf(values);
      for (const face of FACES) {
        trying(() => `Upper(${face}) on ${typed(values)}`);
        const result = new student.Upper(face).getScore(dice);
        const picked = values.filter((value) => value === face);
        expect(scoreOf(result)).toEqual(picked.length > 0 ? scored(sum(picked), picked) : null);
      }
    });
    await expectCategory("threes");
    await expectNothingShared(
      category,
      ["twos", "fives"],
      fc.constantFrom(...BOX_NAMES.slice(0, 6)),
      SOME_FIVE,
    );
  });
});
