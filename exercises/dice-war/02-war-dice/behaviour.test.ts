import { student } from "dice-war/suite";
import { describe, expect, test } from "vitest";

describe("point()", () => {
  test("odd-counts-double: An odd value counts double", () => {
    const die = new student.WarDice();
    for (let roll = 0; roll < 200; roll++) {
      die.roll();
      if (die.value % 2 === 0) continue;
      const [points, wanted] = [die.point(), die.value * 2];
      expect(points, `A WarDice showing [${die.value}] gave ${points} points, not ${wanted}.`).toBe(
        wanted,
      );
    }
  });
});
