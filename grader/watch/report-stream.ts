import { printable } from "../kit/text.js";
import { loadReporter } from "../student/grade/reporter.js";
import type { GradeRequest } from "../student/grade/request.js";
import type { Audience, Controls } from "./audience.js";

/** A whole report after each change, for a pipe or an editor's panel. JSON takes a line each. */
export async function reportStream(request: GradeRequest, controls: Controls): Promise<Audience> {
  const render = await loadReporter(request, 0);
  const ending =
    request.reporter === "terminal" ? "\n--- Watching for changes. Ctrl-C stops. ---\n\n" : "";
  let lastProblem: string | null = null;
  return {
    grading: () => {},
    graded: (graded) => {
      lastProblem = null;
      // Once the reader has gone, there is nobody left to watch for.
      process.stdout.write(render(graded) + ending, (error) => error && controls.quit());
    },
    failed: (problem) => {
      if (problem !== lastProblem) console.error(printable(problem));
      lastProblem = problem;
    },
    close: () => {},
  };
}
