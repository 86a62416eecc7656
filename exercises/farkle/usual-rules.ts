// Farkle's usual rules: as the student's objects, and as tables of what they are worth.
import { type StudentValue, student } from "dice-war/suite";
import { type Score, scored } from "../support/scores.js";
import { alike, FACES, sum, tally, type Values } from "../support/throws.js";

/** By face: the points for three, four, five and six alike. */
const ALIKE: Record<number, number[]> = {
  1: [1000, 2000, 4000, 8000],
  2: [200, 400, 800, 1600],
  3: [300, 600, 1200, 2400],
  4: [400, 800, 1600, 3200],
  5: [500, 1000, 2000, 4000],
  6: [600, 1200, 2400, 4800],
};

/** The faces that score on their own, each with its points. */
export type Singles = ReadonlyMap<number, number>;
export const USUAL_SINGLES: Singles = new Map([
  [5, 50],
  [1, 100],
]);

const highestFirst = (scores: Score[]): Score[] => scores.sort((a, b) => b.score - a.score);

/** The sets of three or more alike in a throw of up to six dice, the best first. */
export function setsIn(values: Values): Score[] {
  return highestFirst(
    FACES.flatMap((face) => {
      const score = ALIKE[face]?.[tally(values, face) - 3];
      return score === undefined ? [] : scored(score, alike(tally(values, face), face));
    }),
  );
}

/** A 5, a 1, and three or more alike. Other singles must be worth less than any three alike. */
export function basicRules(singles = USUAL_SINGLES): StudentValue[] {
  return [
    ...[...singles].map(([face, score]) => new student.SingleValue(face, score)),
    new student.ThreeOrMore(),
  ];
}

export function basicScores(values: Values, singles = USUAL_SINGLES): Score[] {
  const alone = values.filter((face) => singles.has(face) && tally(values, face) < 3);
  return highestFirst([
    ...setsIn(values),
    ...alone.map((face) => scored(singles.get(face) ?? 0, [face])),
  ]);
}

/** The basic rules, and for a whole throw 1500 for a straight and 500 for nothing. */
export function allRules(): StudentValue[] {
  const others = [...basicRules(), new student.WholeThrow(new student.Straight(1500))];
  return [...others, new student.WholeThrow(new student.Nothing(6, 500, ...others))];
}

export function allScores(values: Values): Score[] {
  if (values.join("") === "123456") return [scored(1500, values)];
  const scores = basicScores(values);
  return values.length === 6 && scores.length === 0 ? [scored(500, values)] : scores;
}

export function pointsOf(scores: readonly Score[]): number {
  return sum(scores.map(({ score }) => score));
}
