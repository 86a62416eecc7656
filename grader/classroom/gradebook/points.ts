import { rounded } from "../settings/weigh.js";
import type { Grade } from "./types.js";

/** `100`, `100.00` or `100,00`, perhaps with its thousands grouped. */
const POINTS = /^(\d{1,3}(?:[.,' ]\d{3})+|\d+)(?:([.,])(\d{1,2}|0+))?$/;

export function isPoints(cell: string): boolean {
  return POINTS.test(cell);
}

/** A grade out of `maximum`, with the same decimal mark. Our own score where there is no maximum. */
export function pointsOutOf(maximum: string, { score, maxScore }: Grade): string {
  const [, whole = "0", mark = ".", decimals = "0"] = POINTS.exec(maximum) ?? [];
  const most = Number(`${whole.replace(/\D/g, "")}.${decimals}`);
  const points = most > 0 && maxScore > 0 ? (score / maxScore) * most : score;
  return String(rounded(points)).replace(".", mark);
}
