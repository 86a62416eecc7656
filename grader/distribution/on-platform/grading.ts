// grading.json: the teacher's choices, which travel in a platform's bundle beside the kit.
import fs from "node:fs";
import { selectExercises } from "../../course/select.js";
import type { Course } from "../../course/types.js";
import type { GradeOptions } from "../../engine/options.js";
import { GraderFault, messageOf } from "../../kit/errors.js";

export type Choices = GradeOptions;

export interface Grading extends GradeOptions {
  format: 1;
}

/** Checks the choices now, so that a wrong id stops the teacher and not every student. */
export function gradingFor(course: Course, { only, seed }: Choices): Grading {
  return { format: 1, only: only && selectExercises(course, only).map(({ id }) => id), seed };
}

export function readGrading(file: string): Grading {
  try {
    const grading = JSON.parse(fs.readFileSync(file, "utf8")) as Grading;
    if (grading.format !== 1) throw new Error("It is of another version of the grader.");
    return grading;
  } catch (error) {
    throw new GraderFault(`${file} cannot be used. ${messageOf(error)}\nBuild the bundle again.`);
  }
}

/** The points that a hand-in can get. */
export function pointsOf(course: Course, { only }: Grading): number {
  const counted = course.exercises.filter(({ id, required }) => only?.includes(id) ?? required);
  return counted.reduce((sum, { points }) => sum + points, 0);
}
