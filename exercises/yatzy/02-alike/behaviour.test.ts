import { diagnose, fc, forEach, needs, student, trying } from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { ifRightAlone, REMEMBERS, whyScore } from "../../support/look-alikes.js";
import { expectNothingShared } from "../../support/scorers.js";
import { diceOf, scored, scoreOf } from "../../support/scores.js";
import { alike, FACES, sum, tally, typed, type Values } from "../../support/throws.js";
import { category, FIVE_DICE, SOME_FIVE } from "../boxes.js";
import { expectCategory } from "../categories.js";
import { ONE_PAIR } from "./feedback/diagnoses.js";

/** The faces that at least this many of the dice show, lowest first. */
const facesWith = (size: number, values: Values): Values =>
  FACES.filter((face) => tally(values, face) >= size);

describe("OfAKind.pick()", () => {
  test("one-pair: OfAKind(2) scores the highest pair", async () => {
    trying("new OfAKind(2)");
    const scorer = new student.OfAKind(2);
    await forEach(FIVE_DICE, (values) => {
      diagnose(() => whyScore(category("one pair"), values, ONE_PAIR, FIVE_DICE));
      trying(() => `OfAKind(2) on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      const face = facesWith(2, values).at(-1);
      expect(scoreOf(result)).toEqual(face ? scored(2 * face, [face, face]) : null);
    });
    await expectCategory("one pair");
  });

  test("three-and-four: OfAKind(3) and OfAKind(4) score that many dice of one face", async () => {
    needs("one-pair");
    await forEach(FIVE_DICE, (values) => {
      for (const size of [3, 4]) {
        trying(() => `OfAKind(${size}) on ${typed(values)}`);
        const result = new student.OfAKind(size).getScore(diceOf(values));
        const [face] = facesWith(size, values);
        expect(scoreOf(result)).toEqual(face ? scored(size * face, alike(size, face)) : null);
      }
    });
    await expectCategory("three alike");
    await expectCategory("four alike");
  });

  test("shares-nothing: Two categories share nothing", async () => {
    needs("three-and-four");
    const anyBox = fc.constantFrom("one pair", "three alike", "four alike");
    await expectNothingShared(category, ["one pair", "four alike"], anyBox, SOME_FIVE);
  });
});

describe("TwoPairs.pick()", () => {
  test("two-pairs: TwoPairs scores two pairs of different faces", async () => {
    trying("new TwoPairs()");
    const scorer = new student.TwoPairs();
    await forEach(FIVE_DICE, (values) => {
      diagnose(() => ifRightAlone(category("two pairs"), values, REMEMBERS));
      trying(() => `TwoPairs on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      const pairs = facesWith(2, values).flatMap((face) => [face, face]);
      expect(scoreOf(result)).toEqual(pairs.length === 4 ? scored(sum(pairs), pairs) : null);
    });
    await expectCategory("two pairs");
  });
});
