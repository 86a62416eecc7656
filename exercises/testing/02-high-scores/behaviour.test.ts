import { test } from "vitest";
import { Examiner } from "../examiner.js";
import { FAULTS, type FaultName } from "./faults.js";
import { others, switchable } from "./versions.js";

const examiner = new Examiner({
  file: "high-scores.ts",
  noun: "table",
  switchable,
  others,
  faults: FAULTS,
});

test("has-tests: There are tests of the given HighScores", () => examiner.expectTests());

test("accepts-correct: Your tests pass on every correct table", (context) =>
  examiner.expectAccepted(context));

for (const [name, { does }] of Object.entries(FAULTS)) {
  test(`${name}: Your tests catch a table that ${does}`, (context) =>
    examiner.expectCaught(name as FaultName, context));
}
