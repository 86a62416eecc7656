// Rolls a student's cup and notes what it does. Nothing here judges it.
import type { StudentValue } from "dice-war/suite";
import { freshRun, sample, student, trying } from "dice-war/suite";
import { RUNS_TO_CONFIRM, rowsOf } from "../findings.js";
import { repeatedThrows } from "../throws.js";

/** What a cup said after one rollAll(). */
export interface Shake {
  text: unknown;
  /** The numbers in the text, however it is laid out. */
  faces: number[];
  points: unknown;
}

export interface Series {
  size: number;
  shakes: Shake[];
}

export function facesIn(text: unknown): number[] {
  if (typeof text !== "string") return [];
  return (text.slice(0, 2000).match(/\d+/g) ?? []).map(Number);
}

export function shake(cup: StudentValue, times: number): Shake[] {
  const results = sample(times, [
    [cup, "rollAll"],
    [cup, "toString"],
    [cup, "point"],
  ]);
  return rowsOf(results, 3).map(([, text, points]) => ({ text, faces: facesIn(text), points }));
}

/** How often the cups of these sizes are rolled: enough to judge each die's luck. */
const LONG_SERIES: Record<number, number> = { 1: 21, 2: 21, 5: 120, 7: 21, 12: 21 };

export function isLong({ size }: Series): boolean {
  return size in LONG_SERIES;
}

/** Makes a cup of this size, and rolls it. */
export function seriesOf(size: number): Series {
  trying(`new WarDiceCup(${size})`);
  return { size, shakes: shake(new student.WarDiceCup(size), LONG_SERIES[size] ?? 1) };
}

/** The number of a call of rollAll() that changes nothing, the same in run after run. */
export async function idleCall(series: Series): Promise<number | undefined> {
  const repeatsIn = ({ shakes }: Series): number[] =>
    repeatedThrows(shakes.map(({ faces }) => faces));
  let calls = repeatsIn(series);
  for (let run = 1; run < RUNS_TO_CONFIRM && calls.length > 0; run++) {
    await freshRun();
    const again = repeatsIn(seriesOf(series.size));
    calls = calls.filter((call) => again.includes(call));
  }
  return calls[0];
}
