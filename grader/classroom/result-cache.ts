import fs from "node:fs";
import path from "node:path";
import type { Course } from "../course/types.js";
import type { GradeOptions } from "../engine/options.js";
import type { HandIn } from "../hand-in/types.js";
import { writeWhole } from "../kit/write-file.js";
import type { Result } from "../result/types.js";
import { keyOf } from "./digest.js";

/** A result, or why the compiler could not get through the hand-in. */
export type Verdict = Result | { format: 1; refusal: string };

/** Changes with all that the grader sees of a hand-in, where its files lie included. */
export function contentKey(handIn: HandIn): string {
  return keyOf(handIn.files, handIn.notes);
}

/** Results by `contentKey`, for one course, seed and selection. One file each. */
export class ResultCache {
  /** Changes with all that decides a result, the hand-in aside. */
  readonly grading: string;
  private readonly folder: string;
  private readonly unsaved = new Map<string, Verdict>();

  constructor(parent: string, course: Course, { seed, only }: GradeOptions) {
    this.grading = keyOf(course.fingerprint, seed, only);
    this.folder = path.join(parent, `results-${this.grading}`);
  }

  has(content: string): boolean {
    return this.unsaved.has(content) || fs.existsSync(this.file(content));
  }

  get(content: string): Verdict | null {
    try {
      const result = JSON.parse(fs.readFileSync(this.file(content), "utf8")) as Verdict;
      if (result.format === 1 && ("refusal" in result || Array.isArray(result.exercises)))
        return result;
    } catch {
      // Missing or damaged: the hand-in is graded again.
    }
    return this.unsaved.get(content) ?? null;
  }

  set(content: string, result: Verdict): void {
    try {
      writeWhole(this.file(content), JSON.stringify(result));
    } catch {
      this.unsaved.set(content, result);
    }
  }

  private file(content: string): string {
    return path.join(this.folder, `${content}.json`);
  }
}
