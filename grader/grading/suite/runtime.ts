import type { Replacement, TestReport } from "./student-tests.js";

// biome-ignore lint/suspicious/noExplicitAny: the student's code is not known when a suite is written.
export type StudentValue = any;

export interface RunOptions {
  /**
   * Feeds every pcg-random generator from one stream with this number, whatever its own seed.
   * `Math.random` and the clock still differ from run to run. With "extreme", they give
   * what luck seldom does: their lowest and highest numbers, and the same one many times in a row.
   */
  generator?: number | "extreme";
}

/** How the student's code has used pcg-random in this run. */
export interface GeneratorUse {
  created: number;
  /** How many of those were given a seed. */
  seeded: number;
  /** The 32-bit numbers drawn. */
  draws: number;
}

/** A member of a student's object. It is called if it is a function, and read otherwise. */
export type Step = [object: StudentValue, member: string, args?: unknown[]];

/** Where the student's code runs: in the grader's sandbox, or directly under plain vitest. */
export interface Runtime {
  /** Set once the student's code has been stopped for good. */
  readonly halted?: unknown;
  exported(name: string): StudentValue;
  freshRun(options: RunOptions): Promise<void>;
  /** Goes back to the start of the test: the same fresh run, and the same luck. */
  restart(): Promise<void>;
  printedBy(action: () => unknown): Promise<string>;
  runProgram(): Promise<string>;
  runStudentTests(replacement: Replacement): Promise<TestReport>;
  generatorUse(): GeneratorUse;
  listOf(iterable: Iterable<unknown>): StudentValue[];
  sample(times: number, steps: Step[]): StudentValue[];
  sharedArray<T>(items: readonly T[]): T[];
  random(): number;
  showOutput(text: string): void;
}

// Plain vitest may load this module more than once, so the runtime is kept on the global object.
const KEY = Symbol.for("dice-war.runtime");
const shared = globalThis as { [KEY]?: Runtime };

export function setRuntime(runtime: Runtime): void {
  shared[KEY] = runtime;
}

export function runtime(): Runtime {
  const current = shared[KEY];
  if (current === undefined) throw new Error("Run suites with `npm run suites` or the grader.");
  return current;
}
