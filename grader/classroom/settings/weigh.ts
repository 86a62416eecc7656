import type { Result } from "../../result/types.js";
import type { Settings } from "./types.js";

/** The result with the teacher's weights in its scores, and their pass mark in its verdict. */
export function weigh(result: Result, { weights, passMark }: Settings): Result {
  if (weights === undefined && passMark === undefined) return result;
  const exercises = result.exercises.map((exercise) => {
    const weight = weights?.[exercise.id] ?? 1;
    const { score, maxScore } = exercise;
    return { ...exercise, score: rounded(score * weight), maxScore: rounded(maxScore * weight) };
  });
  const counted = exercises.filter((exercise) => exercise.counted);
  const score = rounded(counted.reduce((sum, exercise) => sum + exercise.score, 0));
  const maxScore = rounded(counted.reduce((sum, exercise) => sum + exercise.maxScore, 0));
  // The margin keeps a score exactly at the mark from failing by a rounding error.
  const reachesMark = passMark !== undefined && score * 100 >= passMark * maxScore - 1e-6;
  return { ...result, passed: result.passed || reachesMark, score, maxScore, exercises };
}

/** To two decimals. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
