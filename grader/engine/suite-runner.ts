import type { SuiteOutcome, SuiteRequest, SuiteWork } from "../behaviour/types.js";
import type { Course } from "../course/types.js";
import { GraderFault } from "../kit/errors.js";
import { Child } from "../process/child.js";
import type { Patience } from "./patience.js";

/** The process in which suites run. */
export type SuiteRunner = Child<Course, SuiteRequest, SuiteOutcome>;

export function newSuiteRunner(course: Course): SuiteRunner {
  return new Child("engine/behaviour.worker.js", course);
}

/** Runs a suite. If a test takes the process with it, the suite is run again up to that test. */
export async function runSuiteIn(
  runner: SuiteRunner,
  request: SuiteWork,
  patience: Patience,
): Promise<SuiteOutcome> {
  let fatal: SuiteRequest["fatal"];
  for (;;) {
    const { stall, total } = patience.forSuite();
    const order = { ...request, seconds: total, ...(fatal && { fatal }) };
    const outcome = await runner.ask(order, { stall, total: total + stall });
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
