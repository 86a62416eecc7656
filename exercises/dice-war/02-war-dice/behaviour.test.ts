import {
  expectPrinted,
  forEach,
  freshRun,
  needs,
  printedBy,
  show,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { FACES, readings, rolledUntil } from "../../support/dice.js";
import {
  expectFairDie,
  expectOwnAnswer,
  expectReadingToChangeNothing,
} from "../../support/fair-die.js";

const newWarDice = () => new student.WarDice();

describe("point()", () => {
  test("points-vary: The points depend on what the die shows", () => {
    const points = new Set(readings(60, newWarDice(), ["roll", "point"]).flat());
    const message = `A WarDice gave ${show([...points][0])} points after every one of 60 rolls.`;
    expect(points.size, message).toBeGreaterThan(1);
  });
});

test("rolls-like-dice: A WarDice rolls like any other die", async () => {
  needs("points-vary");
  await expectFairDie("WarDice", newWarDice);
});

describe("point()", () => {
  test("reading-changes-nothing: Reading a WarDice does not change it", () => {
    needs("points-vary");
    expectReadingToChangeNothing("WarDice", newWarDice());
  });

  // The same die comes back to each face, so that an answer that is kept too long shows.
  test("odd-counts-double: An odd value counts double", async () => {
    const die = newWarDice();
    await forEach([3, 5, 1, 1, 5, 3, 3], (face) => {
      rolledUntil(face, die);
      expect(die.point(), `A WarDice showing [${face}] gave {} points`).toBe(face * 2);
    });
  });

  test("even-counts-once: An even value counts as it is", async () => {
    needs("points-vary");
    const die = newWarDice();
    await forEach([2, 4, 6, 6, 4, 2, 2], (face) => {
      rolledUntil(face, die);
      expect(die.point(), `A WarDice showing [${face}] gave {} points`).toBe(face);
    });
  });

  test("every-roll-counts: The points are right roll after roll, on die after die", () => {
    needs("odd-counts-double", "even-counts-once");
    expectOwnAnswer("WarDice", newWarDice, "point");
    for (const rolls of [20, 20, 600]) {
      const rows = readings(rolls, newWarDice(), ["roll", "point", "value"]);
      for (const [at, [points, face]] of rows.entries()) {
        trying(() => `In its roll number ${at + 1}, a WarDice showed [${face}] and gave {} points`);
        expect(points).toBe(face % 2 === 1 ? face * 2 : face);
      }
    }
  });
});

describe("toString()", () => {
  test("shows-face: A WarDice shows its face, not its points", async () => {
    needs("points-vary");
    const die = newWarDice();
    await forEach(FACES, (face) => {
      rolledUntil(face, die);
      expect(die.toString(), `toString() of a WarDice with the value ${face}`).toBe(`[${face}]`);
    });
    expectOwnAnswer("WarDice", newWarDice, "toString");
  });
});

test("dice-stays-ordinary: Dice stays an ordinary die", async () => {
  needs("points-vary");
  const older = new student.Dice();
  const warDie = rolledUntil(3, newWarDice());
  const points = warDie.point();
  await forEach(FACES, (face) => {
    for (const die of [older, new student.Dice()]) {
      const subject = `Once a WarDice had been used, a Dice with the value ${face} gave {}`;
      expect(rolledUntil(face, die).point(), `${subject} points`).toBe(face);
      expect(die.toString(), subject).toBe(`[${face}]`);
    }
  });
  expect(warDie.point(), "Once a Dice had been used, a WarDice gave {} points").toBe(points);
});

test("war-die-prints: Making, rolling and counting a WarDice prints nothing", async () => {
  needs("points-vary");
  const printed = await printedBy(() => readings(60, newWarDice(), ["roll", "point"]));
  expectPrinted(printed, "", "A WarDice");
  await freshRun({ generator: "extreme" });
  const inStreaks = await printedBy(() => readings(400, newWarDice(), ["roll", "point"]));
  expectPrinted(inStreaks, "", "A WarDice that rolls the same face many times in a row");
});
