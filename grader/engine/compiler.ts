import type { Course } from "../course/types.js";
import type { HandIn } from "../hand-in/types.js";
import { UnreadableHandIn } from "../kit/errors.js";
import { oneLine } from "../kit/text.js";
import { Child } from "../process/child.js";
import type { Analysis } from "../structure/types.js";
import type { Patience } from "./patience.js";

export interface AnalysisRequest {
  handIn: HandIn;
  exercises: string[];
  /** Files on which the compiler did not finish last time. */
  skip: string[];
}

/** The process in which hand-ins are compiled. */
export type Compiler = Child<Course, AnalysisRequest, Analysis>;

export function newCompiler(course: Course): Compiler {
  // Optimising the compiler's own code costs more than it wins, up to some 200 hand-ins.
  return new Child("engine/structure.worker.js", course, ["--no-opt"]);
}

/** Compiles a hand-in, leaving out each file that the compiler cannot finish. */
export async function analyse(
  compiler: Compiler,
  handIn: HandIn,
  exercises: string[],
  patience: Patience,
): Promise<Analysis> {
  const skip: string[] = [];
  while (!patience.isOver) {
    const allowance = patience.forCompiler();
    const outcome = await compiler.ask({ handIn, exercises, skip }, allowance);
    if ("response" in outcome) return outcome.response;
    const { reason, step } = outcome.killed;
    patience.loseProcess(reason === "total" ? allowance.total : allowance.stall);
    skip.push(handIn.files[step]?.path ?? "");
  }
  throw new UnreadableHandIn(
    `TypeScript could not finish checking this hand-in. It was stopped in ${oneLine(skip.join(", "))}. ` +
      "Take out very large files, and types that refer to themselves.",
  );
}
