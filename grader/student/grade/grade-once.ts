import { gradedAt } from "../graded.js";
import { loadReporter } from "./reporter.js";
import type { GradeRequest } from "./request.js";
import { withGrader } from "./with-grader.js";

/** Grades, prints the report, and gives the exit code. */
export function gradeOnce(request: GradeRequest): Promise<number> {
  const { place, only, seed, desk } = request;
  return withGrader(only, async (grader, course) => {
    const { readHandIn } = await import("../../hand-in/read-hand-in.js").catch((error) =>
      Promise.reject(error),
    );
    const handIn = await readHandIn(place, course);
    const [result, render] = await Promise.all([
      grader.grade(handIn, { only, seed }),
      loadReporter(request),
    ]);
    process.stdout.write(render(gradedAt(place, course, handIn, result, desk.folder)));
    return result.passed ? 0 : 1;
  });
}
