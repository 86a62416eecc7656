import { messageOf, UserError } from "../kit/errors.js";
import type { Graded } from "../report/types.js";

/** Whoever is told how watching goes: a screen that is redrawn, or a stream that grows. */
export interface Audience {
  grading(): void;
  graded(graded: Graded): void;
  failed(problem: string): void;
  close(): void;
}

/** What an audience may ask for. */
export interface Controls {
  rerun(): void;
  /** Without an exit code, the last verdict gives it. */
  quit(code?: number): void;
}

export function problemOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  return `The grader has a fault of its own, which says nothing about your work.\n${messageOf(error)}`;
}
