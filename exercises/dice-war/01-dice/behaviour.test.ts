import {
  diagnose,
  expectPrinted,
  freshRun,
  generatorUse,
  needs,
  once,
  printedBy,
  show,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { oddText } from "../../support/diagnoses.js";
import { valuesOf } from "../../support/dice.js";
import {
  expectEqualChances,
  expectEveryCallToRoll,
  expectEveryFace,
  expectFacesAtTheEdges,
  expectIndependence,
  expectManyRuns,
  expectOwnAnswer,
  expectPcgRandom,
  expectReadingToChangeNothing,
  expectRunsToDiffer,
  longRunOf,
} from "../../support/fair-die.js";

const newDice = () => new student.Dice();
const longRun = once(() => longRunOf(newDice()));

describe("roll()", () => {
  test("rolls: roll() gives the die a new value", () => {
    const values = new Set(valuesOf(newDice(), 30));
    const message = `A Dice had the value ${show([...values][0])} after every one of 30 rolls.`;
    expect(values.size, message).toBeGreaterThan(1);
  });

  test("one-to-six: A roll gives 1, 2, 3, 4, 5 or 6", async () => {
    needs("rolls");
    expectEveryFace("Dice", longRun().values);
    await expectFacesAtTheEdges("Dice", newDice);
  });
});

test("reading-changes-nothing: Reading a die does not change it", () => {
  needs("rolls");
  expectReadingToChangeNothing("Dice", newDice());
});

describe("point()", () => {
  test("point-is-value: A die's points are its value", () => {
    needs("reading-changes-nothing");
    const die = newDice();
    for (let roll = 0; roll < 100; roll++) {
      trying("A Dice");
      die.roll();
      if (roll % 3 === 2) die.roll();
      const [points, value] = [die.point(), die.value];
      expect(points, `A Dice with the value ${value} gave {} points`).toBe(value);
    }
    expectOwnAnswer("Dice", newDice, "point");
  });
});

describe("toString()", () => {
  test("shows-value: A die is written as its value in square brackets", () => {
    needs("reading-changes-nothing");
    const die = newDice();
    for (let roll = 0; roll < 100; roll++) {
      trying("A Dice");
      die.roll();
      if (roll % 3 === 2) die.roll();
      const [text, value] = [die.toString(), die.value];
      diagnose(() => oddText(text));
      expect(text, `toString() of a Dice with the value ${value}`).toBe(`[${value}]`);
    }
    expectOwnAnswer("Dice", newDice, "toString");
  });
});

describe("roll()", () => {
  needs("rolls");

  test("uses-pcg-random: The numbers come from pcg-random", async () => {
    await expectPcgRandom("Dice", newDice);
  });

  test("runs-differ: Two runs of the program roll differently", async () => {
    await expectRunsToDiffer("Dice", newDice);
    await expectManyRuns("Dice", newDice);
  });

  test("fair: Every face is equally likely", () => {
    needs("one-to-six");
    expectEqualChances("Dice", longRun().fairness);
  });

  test("no-memory: A roll does not depend on the rolls before it", async () => {
    needs("fair");
    const { pattern } = longRun();
    expect(pattern, `The rolls of a Dice can be foreseen. ${pattern}`).toBeUndefined();
    await expectEveryCallToRoll("Dice", newDice);
  });

  test("independent: One die has no effect on another", async () => {
    needs("one-to-six", "reading-changes-nothing");
    await expectIndependence("Dice", newDice);
  });

  test("rolls-silently: Making and rolling a die prints nothing", async () => {
    expectPrinted(await printedBy(() => newDice().roll()), "", "new Dice().roll()");
    expectPrinted(await printedBy(() => valuesOf(newDice(), 1000)), "", "A Dice, in 1,000 rolls,");
    await freshRun({ generator: "extreme" });
    const printed = await printedBy(() => valuesOf(newDice(), 400));
    expectPrinted(printed, "", "A Dice that rolls the same face many times in a row");
  });
});

describe("advice", () => {
  describe("roll()", () => {
    test("generator-per-roll: One generator serves many rolls", () => {
      const die = newDice();
      const before = generatorUse().created;
      valuesOf(die, 20);
      expect(
        generatorUse().created - before,
        "roll() starts a new generator every time. It works, but a generator is made to be " +
          "kept: make it once, and ask it for number after number.",
      ).toBeLessThan(20);
    });
  });

  test("die-prints: Reading a die prints nothing", async () => {
    const die = newDice();
    die.roll();
    const printed = await printedBy(() => [die.point(), die.toString()]);
    const message = `Reading a Dice prints ${show(printed.trim())}. If that is left over from debugging, take it out.`;
    expect(printed, message).toBe("");
  });
});
