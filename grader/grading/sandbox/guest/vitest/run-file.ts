// Runs one of the student's test files with vitest's own runner, and tells the grader what came of it.
import type { ExpectStatic } from "@vitest/expect";
import { startTests, type Task, type VitestRunner } from "@vitest/runner";
import type { TestNews } from "../../protocol.js";
import {
  checkCount,
  createExpect,
  hasAsserted,
  stackWithoutMatcher,
  startCounting,
} from "./expect.js";

/** vitest's defaults, except that an empty `describe` is no failure. */
const CONFIG = {
  root: "/",
  setupFiles: [],
  passWithNoTests: true,
  allowOnly: true,
  sequence: { seed: 0, hooks: "stack", setupFiles: "list" },
  maxConcurrency: 5,
  testTimeout: 5000,
  hookTimeout: 10_000,
  retry: 0,
  tags: [],
};

export async function runFile(name: string, tell: TestNews): Promise<void> {
  let hasFailed = false;
  const silent = new Set<Task>();
  /** For the tests that took `expect` from their context. */
  const ownExpects = new Map<Task, ExpectStatic>();
  const runner: VitestRunner = {
    config: CONFIG as unknown as VitestRunner["config"],
    importFile: () => import(name),
    extendTaskContext: (context) =>
      Object.defineProperty(context, "expect", {
        get() {
          const own = ownExpects.get(context.task) ?? createExpect(context.task);
          ownExpects.set(context.task, own);
          return own;
        },
      }),
    onTestAnnotate: async (_, annotation) => annotation,
    onBeforeRunTask(test) {
      if (hasFailed) test.mode = "skip";
    },
    onBeforeTryTask(test) {
      ownExpects.delete(test);
      startCounting();
    },
    onAfterTryTask(test) {
      if (!hasAsserted()) silent.add(test);
      const stack = stackWithoutMatcher();
      if (stack !== undefined) tell("no-matcher", titleOf(test), "", stack);
      checkCount(ownExpects.get(test));
    },
    onAfterRunTask(test) {
      hasFailed ||= test.result?.state === "fail";
    },
  };

  const report = (task: Task): void => {
    const [error] = task.result?.state === "fail" ? (task.result.errors ?? []) : [];
    if (error !== undefined) {
      const words = error.name ? `${error.name}: ${error.message}` : String(error.message);
      tell("failed", task.type === "test" ? titleOf(task) : "", words, String(error.stack));
    } else if (task.type === "suite") task.tasks.forEach(report);
    else if (task.result?.state !== "pass") tell("skipped", titleOf(task));
    else tell(silent.has(task) ? "unchecked" : "passed", titleOf(task));
  };
  (await startTests([name], runner)).forEach(report);
  tell("ended", "");
}

function titleOf({ suite, name }: Task): string {
  return suite === undefined ? name : `${titleOf(suite)} > ${name}`;
}
