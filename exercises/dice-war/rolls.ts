// Rolls a student's die and notes what it does. Nothing here judges it.
import type { GeneratorUse, StudentValue } from "dice-war/suite";
import { generatorUse, printedBy, random, sample, trying } from "dice-war/suite";
import { FairnessTest, ROLLS_PER_LOOK } from "./chance.js";
import { isFace } from "./faces.js";
import type { Finding } from "./findings.js";
import { rowsOf, shown } from "./findings.js";

/** A class of die: its name, and how to make one. */
export interface DieKind {
  name: string;
  make(): StudentValue;
}

/** The die's value after each of so many rolls. */
export function valuesOf(die: StudentValue, rolls: number): unknown[] {
  const results = sample(rolls, [
    [die, "roll"],
    [die, "value"],
  ]);
  return results.filter((_, index) => index % 2 === 1);
}

/** The values of a new die as text, to compare with another die's. */
export function rollsOfNew(kind: DieKind, rolls: number): string {
  trying(`Rolling a new ${kind.name}`);
  return valuesOf(kind.make(), rolls).map(shown).join(", ");
}

/** A number for `freshRun({ generator })`. */
export function anyStream(): number {
  return Math.floor(random() * 2 ** 32);
}

/** An unfair die is rolled at least this often, so that the shape of its fault is clear. */
const PORTRAIT_ROLLS = 6000;

export interface LongRun {
  name: string;
  values: unknown[];
  fairness: FairnessTest;
  use: GeneratorUse;
}

/** Rolls one die until it is clear whether it is fair, or until it shows what is no face. */
export function longRunOf(kind: DieKind): LongRun {
  trying(`Rolling a new ${kind.name}`);
  const die = kind.make();
  const fairness = new FairnessTest();
  const values: unknown[] = [];
  const needsPortrait = (): boolean =>
    fairness.unfairFaces.length > 0 && values.length < PORTRAIT_ROLLS && new Set(values).size > 1;
  while (!fairness.isSettled || needsPortrait()) {
    const more = valuesOf(die, ROLLS_PER_LOOK);
    values.push(...more);
    if (!more.every(isFace)) break;
    fairness.add(more);
  }
  return { name: kind.name, values, fairness, use: generatorUse() };
}

/** A face, and what a method gave while the die showed it. */
export interface Reading {
  face: number;
  got: unknown;
}

/** What the method gives after each of many rolls, the lowest face first. */
export function readingsOf(die: StudentValue, method: string): Reading[] {
  const results = sample(100, [
    [die, "roll"],
    [die, "value"],
    [die, method],
  ]);
  return rowsOf(results, 3)
    .map(([, face, got]) => ({ face, got }))
    .filter(({ face }) => isFace(face))
    .sort((a, b) => a.face - b.face);
}

export interface Change {
  member: string;
  before: unknown;
  after: unknown;
  /** The value stayed this, and what changed is the member's own answer. */
  steadyValue?: unknown;
}

/** The first time that reading one of the members changed the die. */
export function changeByReading(die: StudentValue, members: string[]): Change | undefined {
  for (const member of members) {
    const results = sample(25, [
      [die, "roll"],
      [die, "value"],
      [die, member],
      [die, "value"],
      [die, member],
    ]);
    const rows = rowsOf(results, 5);
    const row = rows.find(([, before, , after]) => !Object.is(before, after));
    if (row !== undefined) return { member, before: row[1], after: row[3] };
    const twice = rows.find(([, , first, , second]) => shown(first) !== shown(second));
    // An answer that is wrong the first time too is left to the member's own test, which says more.
    const firstAnswers = new Set(rows.map(([, value, first]) => `${shown(value)} ${shown(first)}`));
    const isSteadyAtFirst = firstAnswers.size === new Set(rows.map(([, value]) => value)).size;
    if (twice !== undefined && isSteadyAtFirst)
      return { member, before: twice[2], after: twice[4], steadyValue: twice[1] };
  }
  // A die may stand a few readings, and give way later.
  for (const member of members) {
    const [before] = valuesOf(die, 1);
    const results = sample(25, [
      [die, member],
      [die, "value"],
    ]);
    const row = rowsOf(results, 2).find(([, after]) => !Object.is(before, after));
    if (row !== undefined) return { member, before, after: row[1] };
  }
  return undefined;
}

/** The first of the steps that prints something. Each is named as the student knows it. */
export async function leftoverOutput(
  steps: Record<string, () => unknown>,
): Promise<Finding | undefined> {
  for (const [name, step] of Object.entries(steps)) {
    const printed = await printedBy(step);
    if (printed === "") continue;
    return {
      message:
        `${name} prints ${shown(printed.trim())}. If that is left over from debugging, take it ` +
        "out: it would end up in the middle of a game's output.",
    };
  }
  return undefined;
}
