// A user's program. check-install compiles and runs it where the package alone is installed.

import type { ClassSummary, Result } from "dice-war";
import { aClass, createGrader, exercise, grade, UnreadableHandIn, verifyClass } from "dice-war";
import type { track } from "dice-war/authoring";
import type { Table } from "dice-war/suite";

const once: Result = await grade("work", { only: ["dice-war/dice"], seed: 7 });

const grader = await createGrader();
const files = { "dice-war/dice.ts": "export class Dice { size = 1 }" };
const inMemory = await grader.grade({ files }, { only: ["dice-war/dice"] });
const refused = await grader.grade("nowhere").catch((error) => error instanceof UnreadableHandIn);
await grader.close();

const summary: ClassSummary = await verifyClass({ path: "class", out: "api-results" });
const declared = exercise({ title: "Lamp", requires: [aClass("Lamp")], hints: [] });

export type Declarations = [typeof track, Table];
// @ts-expect-error: the types are real ones, so a seed is a number.
export const misuse = (): unknown => grade("work", { seed: "7" });

console.log(
  JSON.stringify({
    once: [once.passed, once.seed],
    inMemory: inMemory.passed,
    refused,
    students: summary.students.map(({ status }) => status),
    declared: declared.title,
  }),
);
