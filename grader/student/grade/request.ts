import type { GradeOptions } from "../../engine/options.js";
import type { FormatName } from "../../report/formats/index.js";
import type { Desk } from "../desk.js";

export type Reporter = "terminal" | "json" | FormatName;

/** What the user asked of `grade`. */
export interface GradeRequest extends GradeOptions {
  desk: Desk;
  /** The hand-in's absolute path. */
  place: string;
  /** The path and the `--only` options, as they would be typed again. */
  gradeArguments: string;
  reporter: Reporter;
  all: boolean;
}
