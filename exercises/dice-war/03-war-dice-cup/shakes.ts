// Rolls a student's cup and notes what it does. Nothing here judges it.
import type { StudentValue } from "dice-war/suite";
import { sample, student, trying } from "dice-war/suite";
import { rowsOf } from "../findings.js";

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

/** Makes a cup of this size, and rolls it often enough to judge it. */
export function seriesOf(size: number): Series {
  trying(`new WarDiceCup(${size})`);
  return { size, shakes: shake(new student.WarDiceCup(size), size === 5 ? 120 : 21) };
}
