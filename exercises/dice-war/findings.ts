import type { Diagnosis, Explanation } from "dice-war/suite";
import { explain, freshRun } from "dice-war/suite";
import { expect } from "vitest";

/** Something wrong that a suite saw. */
export interface Finding extends Explanation {
  message: string;
}

/** Fails the test, if there is a finding. */
export function expectNo(finding: Finding | undefined): void {
  if (finding !== undefined) expect.fail(explain(finding.message, finding));
}

/** The first thing that `look` finds among the items. */
export function firstOf<T, Found>(
  items: Iterable<T>,
  look: (item: T) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = look(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export const RUNS_TO_CONFIRM = 6;

/**
 * A finding that comes up in run after run. Two unseeded generators may get the same seed by
 * chance, but not every time. `look` is told whether it is looking again, in a fresh run.
 */
export async function confirmed(
  look: (again: boolean) => Finding | undefined | Promise<Finding | undefined>,
): Promise<Finding | undefined> {
  const first = await look(false);
  for (let run = 1; first !== undefined && run < RUNS_TO_CONFIRM; run++) {
    await freshRun();
    if ((await look(true)) === undefined) return undefined;
  }
  return first;
}

/** Observes once, however many tests ask. The result must hold none of the student's objects. */
export function once<T>(observe: () => T): () => T {
  let kept: { value: T } | undefined;
  const forget = (): void => {
    kept = undefined;
  };
  return () => {
    if (kept !== undefined) return kept.value;
    const value = observe();
    kept = { value };
    // An error belongs to the test that met it. The next test observes for itself.
    if (value instanceof Promise) value.catch(forget);
    return value;
  };
}

/**
 * Observes each case. If anything looks wrong, it starts again with each case alone in its run, so
 * that objects that share something fail only the test for that.
 */
export async function observeEach<Case, Seen>(
  cases: readonly Case[],
  observe: (each: Case) => Seen | Promise<Seen>,
  looksRight: (seen: Seen) => boolean,
): Promise<Seen[]> {
  const together: Seen[] = [];
  for (const each of cases) together.push(await observe(each));
  if (together.every(looksRight)) return together;
  const apart: Seen[] = [];
  for (const each of cases) {
    await freshRun();
    apart.push(await observe(each));
  }
  return apart;
}

type Candidate = [fits: boolean, id: string, text: string];

/** The first diagnosis that fits what was seen. */
export function diagnose(...candidates: Candidate[]): Diagnosis | undefined {
  const fitting = candidates.find(([fits]) => fits);
  return fitting && { id: fitting[1], text: fitting[2] };
}

/** Any value from the student's code, fit for a sentence. */
export function shown(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 100 ? `${value.slice(0, 99)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "object" && value !== null) return "an object";
  return String(value);
}

/** What the student's code gave as points: "1 point", "6 points" or "undefined points". */
export function asPoints(value: unknown): string {
  return value === 1 ? "1 point" : `${shown(value)} points`;
}

/** `counted(1, "die", "dice")` is "1 die", and `counted(6000, "roll")` is "6,000 rolls". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

export function withCommas(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Cuts the flat results of `sample` into one row for each round. */
export function rowsOf<T>(flat: readonly T[], width: number): T[][] {
  return Array.from({ length: flat.length / width }, (_, row) =>
    flat.slice(row * width, (row + 1) * width),
  );
}
