import type { Advice, Check, Place } from "../result/types.js";

/** A student's file as an ES module. */
export interface CompiledModule {
  code: string;
  /** A source map, as JSON, from `code` to the student's lines. */
  map: string;
  /** Each import specifier that resolves, with the file's path or the package's name. */
  imports: Record<string, string>;
}

/** Where an exported class, function or constant is found. */
export interface Export extends Place {
  /** The name that `file` exports it by, which may be `default`. */
  exportedAs: string;
  /** The line to point at for each member, inherited ones too, and for `constructor`. */
  members: Record<string, Place>;
}

/** A hand-in in the form that the sandbox runs. */
export interface Compiled {
  /** By path. A file with a syntax error is left out. */
  modules: Record<string, CompiledModule>;
  /** By track, then by name. */
  exports: Record<string, Record<string, Export>>;
}

export interface ExerciseAnalysis {
  /** False while the exercise is missing, or still its stub. Then `checks` is empty. */
  started: boolean;
  /** The compile check, then the structure checks. */
  checks: Check[];
  /** Whether its suite can say anything new: it compiles, and what the suite calls is there. */
  runnable: boolean;
  /** Its class, or the top of its file. Null if there is neither. */
  place: Place | null;
}

/** All that can be known of a hand-in without running it. Plain data. */
export interface Analysis {
  /** By id, for each exercise that was asked for. */
  exercises: Record<string, ExerciseAnalysis>;
  compiled: Compiled;
  advice: Advice[];
}
