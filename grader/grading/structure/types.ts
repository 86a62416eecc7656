import type { Advice, Check, Diagnosis, Place } from "../result/types.js";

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

/** Replaces the text from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A small change to one file, and the slip that it would mend. */
export interface Repair extends Place {
  edits: Edit[];
  diagnosis: Diagnosis;
}

/** A member that the student gave nearly the required name. */
export interface Alias {
  owner: { file: string; as: string };
  name: string;
  actual: string;
}

export interface ExerciseAnalysis {
  /** False while the exercise is missing, or still its stub. Then `checks` is empty. */
  started: boolean;
  /** The compile check, then the structure checks. */
  checks: Check[];
  /** Whether its suite can say anything new: its code loads, and what the suite calls is there. */
  runnable: boolean;
  /** Set if only its class's members keep it from being `runnable`. Some checks may still pass. */
  halfWritten?: { aliases: Alias[] };
  /** Its class, or the top of its file. Null if there is neither. */
  place: Place | null;
  /**
   * An earlier exercise that is missing, a stub or broken, and keeps this one from compiling or
   * loading. It need not be one that was asked for. `runnable` is then false.
   */
  waitsFor?: string;
  /** Changes that may mend its first failed check, the likeliest first. */
  repairs?: Repair[];
}

export interface AnalyseOptions {
  /** Called with a file's path before the compiler works on it, so that a hang can be placed. */
  onProgress?: ((file: string) => void) | undefined;
  /** Files known to hang or crash the compiler. Each counts as empty, with an error of its own. */
  skip?: readonly string[] | undefined;
  /** False tries no change to explain an error. The verdict is the same. */
  search?: boolean | undefined;
  /** Asks for `Analysis.errors`. */
  everyFile?: boolean | undefined;
}

/** All that can be known of a hand-in without running it. Plain data. */
export interface Analysis {
  /** By id, for each exercise that was asked for. */
  exercises: Record<string, ExerciseAnalysis>;
  compiled: Compiled;
  advice: Advice[];
  /** By path: each file's first compile error, whether or not an exercise owns it. */
  errors?: Record<string, Check>;
}
