import { loadCourse } from "../course/load-course.js";
import { Grader } from "../engine/grader.js";
import type { GradeOptions } from "../engine/options.js";
import { handInFromFiles } from "../hand-in/from-files.js";
import type { Result } from "../result/types.js";
import type { Files } from "./kit-files.js";

let grader: Grader | undefined;

/** Grades files with one grader that all tests share. It ends when the tests' process does. */
export async function gradeFiles(files: Files, options: GradeOptions = {}): Promise<Result> {
  const course = await loadCourse();
  grader ??= new Grader(course);
  return grader.grade(handInFromFiles(files, course), options);
}
