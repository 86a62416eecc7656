import type { VerifyOptions } from "../classroom/options.js";
import type { GradeOptions, GraderOptions } from "../engine/options.js";
import type { Result } from "../result/types.js";

/** The path of a folder or a ZIP, or files by their path, such as `dice-war/dice.ts`. */
export type HandInSource = string | { files: Readonly<Record<string, string | Uint8Array>> };

export interface CourseOption {
  /** A folder that holds `exercises/`. By default the course that comes with the package. */
  course?: string | undefined;
}

export interface GraderSetup extends GraderOptions, CourseOption {}

export interface ClassOptions extends Omit<VerifyOptions, "course">, CourseOption {}

export interface Grader {
  grade(handIn: HandInSource, options?: GradeOptions): Promise<Result>;
  /** Waits for the hand-ins under way, then stops the grader's workers. */
  close(): Promise<void>;
}
