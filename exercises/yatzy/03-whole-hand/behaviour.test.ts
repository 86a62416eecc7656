import { diagnose, forEach, student, trying } from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { ifRightAlone, REMEMBERS } from "../../support/look-alikes.js";
import { diceOf, scored, scoreOf } from "../../support/scores.js";
import { sum, tally, typed } from "../../support/throws.js";
import { category, FIVE_DICE } from "../boxes.js";
import { expectCategory } from "../categories.js";

describe("SmallStraight.pick()", () => {
  test("small-straight: 1, 2, 3, 4, 5 is a small straight, worth 15", async () => {
    trying("new SmallStraight()");
    const scorer = new student.SmallStraight();
    await forEach(FIVE_DICE, (values) => {
      diagnose(() => ifRightAlone(category("small straight"), values, REMEMBERS));
      trying(() => `SmallStraight on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(values.join("") === "12345" ? scored(15, values) : null);
    });
    await expectCategory("small straight");
  });
});

describe("LargeStraight.pick()", () => {
  test("large-straight: 2, 3, 4, 5, 6 is a large straight, worth 20", async () => {
    trying("new LargeStraight()");
    const scorer = new student.LargeStraight();
    await forEach(FIVE_DICE, (values) => {
      diagnose(() => ifRightAlone(category("large straight"), values, REMEMBERS));
      trying(() => `LargeStraight on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(values.join("") === "23456" ? scored(20, values) : null);
    });
    await expectCategory("large straight");
  });
});

describe("House.pick()", () => {
  test("house: A pair and three of another face are a house, worth their sum", async () => {
    trying("new House()");
    const scorer = new student.House();
    await forEach(FIVE_DICE, (values) => {
      diagnose(() => ifRightAlone(category("house"), values, REMEMBERS));
      trying(() => `House on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      const isHouse = values.every((face) => [2, 3].includes(tally(values, face)));
      expect(scoreOf(result)).toEqual(isHouse ? scored(sum(values), values) : null);
    });
    await expectCategory("house");
  });
});

describe("Yatzy", () => {
  test("yatzy: Five alike are a Yatzy, worth 50", async () => {
    trying("new Yatzy()");
    const scorer = new student.Yatzy();
    await forEach(FIVE_DICE, (values) => {
      diagnose(() => ifRightAlone(category("yatzy"), values, REMEMBERS));
      trying(() => `Yatzy on ${typed(values)}`);
      const result = scorer.getScore(diceOf(values));
      expect(scoreOf(result)).toEqual(values[0] === values[4] ? scored(50, values) : null);
    });
    await expectCategory("yatzy");
  });
});
