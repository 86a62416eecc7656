import type { SuiteOutcome, SuiteRequest, SuiteWork } from "../behaviour/types.js";
import type { Course } from "../course/types.js";
import type { HandIn } from "../hand-in/types.js";
import { GraderFault, UnreadableHandIn } from "../kit/errors.js";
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

/** The two processes that grade one hand-in at a time. They stay warm for the next. */
export class Lane {
  private readonly structure: Child<Course, AnalysisRequest, Analysis>;
  private readonly behaviour: Child<Course, SuiteRequest, SuiteOutcome>;

  constructor(course: Course) {
    // Optimising the compiler's own code costs more than it wins, up to some 200 hand-ins a lane.
    this.structure = new Child("engine/structure.worker.js", course, ["--no-opt"]);
    this.behaviour = new Child("engine/behaviour.worker.js", course);
  }

  start(): void {
    this.structure.start();
    this.behaviour.start();
  }

  async close(): Promise<void> {
    await Promise.all([this.structure.close(), this.behaviour.close()]);
  }

  /** Compiles a hand-in, leaving out each file that the compiler cannot finish. */
  async analyse(handIn: HandIn, exercises: string[], patience: Patience): Promise<Analysis> {
    const skip: string[] = [];
    while (!patience.isOver) {
      const allowance = patience.forCompiler();
      const outcome = await this.structure.ask({ handIn, exercises, skip }, allowance);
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

  async runSuite(request: SuiteWork, patience: Patience): Promise<SuiteOutcome> {
    let fatal: SuiteRequest["fatal"];
    for (;;) {
      const { stall, total } = patience.forSuite();
      const order = { ...request, seconds: total, ...(fatal && { fatal }) };
      const outcome = await this.behaviour.ask(order, { stall, total: total + stall });
      if ("response" in outcome) {
        patience.lose(outcome.response.wasted);
        return outcome.response;
      }
      const { reason, step } = outcome.killed;
      if (fatal !== undefined && step >= fatal.test) {
        throw new GraderFault(`The suite of ${request.exercise} does not finish.`);
      }
      patience.loseProcess(reason === "total" ? total + stall : stall);
      fatal = { test: step, reason: reason === "memory" ? "memory" : "time" };
    }
  }
}
