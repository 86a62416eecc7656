import { loadCourse } from "../../course/load-course.js";
import { selectExercises } from "../../course/select.js";
import type { Course } from "../../course/types.js";
import { Grader } from "../../engine/grader.js";

/**
 * Does some work with a grader that is still starting, so that whatever else the work loads or
 * reads costs no time. An unknown id is refused before anything starts.
 */
export async function withGrader<T>(
  only: readonly string[] | undefined,
  work: (grader: Grader, course: Course) => Promise<T>,
): Promise<T> {
  const course = await loadCourse();
  selectExercises(course, only ?? []);
  const grader = new Grader(course, { lanes: 1 });
  try {
    return await work(grader, course);
  } finally {
    await grader.close();
  }
}
