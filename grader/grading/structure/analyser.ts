import type { Course, Exercise, Track } from "../../course/types.js";
import { GraderFault, messageOf } from "../../util/errors.js";
import { handInFromFiles } from "../hand-in/from-files.js";
import type { HandIn } from "../hand-in/types.js";
import { saveBytecode } from "./compiler/code-cache.js";
import { Compilation, type Progress, type Tools } from "./compiler/compilation.js";
import { Environment } from "./compiler/environment.js";
import { FileCache } from "./compiler/file-cache.js";
import { Parser } from "./compiler/parsed-file.js";
import { isJson } from "./compiler/resolver.js";
import type { TS } from "./compiler/typescript.js";
import { type DiagramClass, diagramOf } from "./diagram.js";
import { type Explain, plainly } from "./errors/compile-errors.js";
import { filesNamedLike } from "./finding/locate.js";
import { Stubs } from "./finding/stubs.js";
import { type Helpers, Inspection } from "./inspection.js";
import type { Experiment, Observed } from "./observing/types.js";
import { Probe } from "./rules/probe.js";
import type { AnalyseOptions, Analysis, ExerciseAnalysis } from "./types.js";

/** Exercises the parts of the compiler that most hand-ins need. */
const WARM_UP = `export class WarmUp implements Iterable<number> {
  private readonly items: number[] = [];
  constructor(items: Iterable<number>) { for (const item of items) this.items.push(item + 1); }
  get size(): number { return this.items.filter((item) => item > 0).length; }
  [Symbol.iterator](): Iterator<number> { return [...this.items][Symbol.iterator](); }
  toString(): string { return \`\${new WarmUp(this).size}\`; }
}`;

/** Compiles a hand-in and checks its structure. One serves any number in turn. */
export class Analyser {
  private readonly tools: Tools;
  private readonly stubs: Stubs;
  private readonly cache = new FileCache();
  private readonly probes = new Map<Track, Probe>();

  constructor(
    private readonly course: Course,
    private readonly explain: Explain = plainly,
  ) {
    const environment = new Environment(course);
    this.tools = { course, environment, parser: new Parser(environment) };
    this.stubs = new Stubs(course);
  }

  /** Does the work that is the same for every hand-in. Worth calling only while none is waiting. */
  warmUp(): void {
    const [exercise] = this.course.exercises;
    if (!exercise) return;
    this.analyse(handInFromFiles({ [exercise.file]: WARM_UP }, this.course), [exercise.id]);
    saveBytecode();
  }

  /** As `analyse`, but where a rule asks what the code does when it runs, that is observed too. */
  async examine(
    handIn: HandIn,
    ids: readonly string[],
    options: AnalyseOptions = {},
  ): Promise<Analysis> {
    const asked: Experiment[] = [];
    const analysis = this.analyse(
      handIn,
      ids,
      options,
      (experiment) => void asked.push(experiment),
    );
    if (asked.length === 0) return analysis;
    const { observe } = await import("./observing/observe.js");
    const answers = new Map<string, Observed>();
    const questionOf = ({ subject, secret, fixed }: Experiment): string =>
      JSON.stringify([subject, secret, fixed.map(({ name }) => name)]);
    for (const each of asked)
      answers.set(questionOf(each), await observe(each, analysis.compiled.modules));
    return this.analyse(handIn, ids, options, (experiment) => answers.get(questionOf(experiment)));
  }

  /** Runs none of the hand-in's code. A rule that needs to passes. */
  analyse(
    handIn: HandIn,
    ids: readonly string[],
    options: AnalyseOptions = {},
    observe: Helpers["observe"] = () => undefined,
  ): Analysis {
    const exercises = ids.map((id) => {
      const exercise = this.course.exercises.find((each) => each.id === id);
      if (!exercise) throw new GraderFault(`The course has no exercise ${id}.`);
      return exercise;
    });
    const skip = new Set(options.skip);
    for (;;) {
      let current: string | undefined;
      const report = (file: string): void => {
        current = file;
        options.onProgress?.(file);
      };
      try {
        return this.attempt(handIn, exercises, { skip, report }, { ...options, observe });
      } catch (error) {
        this.tools.parser.recoverFromCrash();
        if (!isBeyondCompiler(error) || current === undefined || skip.has(current)) throw error;
        skip.add(current);
      } finally {
        for (const probe of this.probes.values()) probe.bindNames(() => undefined);
      }
    }
  }

  /** A track's files and all that they use, by path, under a type checker that has checked nothing yet. */
  programOf(
    handIn: HandIn,
    track: string,
  ): { checker: TS.TypeChecker; files: Map<string, TS.SourceFile> } {
    const compilation = this.compilationOf(handIn, track);
    return {
      checker: compilation.checker,
      files: new Map(compilation.sources.map(({ path, ast }) => [path, ast])),
    };
  }

  /** The classes and interfaces of a track, for a class diagram. */
  diagramOf(handIn: HandIn, track: string): DiagramClass[] {
    return diagramOf(this.compilationOf(handIn, track), track);
  }

  private compilationOf(handIn: HandIn, track: string): Compilation {
    const compilation = new Compilation(handIn, this.tools, { skip: new Set(), report: () => {} });
    compilation.add(track);
    return compilation;
  }

  private attempt(
    handIn: HandIn,
    exercises: Exercise[],
    progress: Progress,
    options: AnalyseOptions & Pick<Helpers, "observe">,
  ): Analysis {
    const compilation = new Compilation(handIn, this.tools, progress);
    const asked = new Set(exercises.map(({ track }) => track));
    for (const track of asked) if (this.isTouched(track, compilation)) compilation.add(track);

    const tracks = this.course.tracks.filter((track) => compilation.tracks.has(track));
    const probes = new Map(tracks.map((track) => [track, this.probeOf(track)]));
    const helpers: Helpers = {
      stubs: this.stubs,
      cache: this.cache,
      observe: options.observe,
      describe: (error, isOwn) =>
        this.explain(error, compilation, isOwn && options.search !== false),
    };
    const inspection = tracks.length > 0 ? new Inspection(compilation, probes, helpers) : undefined;
    const { modules = {}, exports = {} } = inspection?.compiled() ?? {};
    for (const track of asked) exports[track] ??= {};
    return {
      exercises: Object.fromEntries(
        exercises.map((each) => [
          each.id,
          inspection?.exercises.get(each.id) ?? untouched(each, handIn),
        ]),
      ),
      compiled: { modules, exports },
      advice: inspection?.adviceFor(exercises.map(({ id }) => id)) ?? [],
      ...(options.everyFile && { errors: inspection?.firstErrors() ?? {} }),
    };
  }

  /** A track that is all stubs needs no compiler. */
  private isTouched(track: string, compilation: Compilation): boolean {
    return compilation.handIn.files.some(
      (file) =>
        file.track === track &&
        !isJson(file) &&
        !this.stubs.isUntouched(file) &&
        (compilation.progress.skip.has(file.path) ||
          this.stubs.holdsWork(track, compilation.parse(file), file.path)),
    );
  }

  private probeOf(track: Track): Probe {
    const probe =
      this.probes.get(track) ?? new Probe(track, this.stubs, this.tools.environment.options);
    this.probes.set(track, probe);
    return probe;
  }
}

function untouched(exercise: Exercise, handIn: HandIn): ExerciseAnalysis {
  const [file] = filesNamedLike(exercise, handIn.files);
  return {
    started: false,
    checks: [],
    runnable: false,
    place: file ? { file: file.path, line: 1 } : null,
  };
}

/** The compiler ran out of stack, or met code so odd that one of its own assertions failed. */
function isBeyondCompiler(error: unknown): boolean {
  return error instanceof RangeError || messageOf(error).startsWith("Debug Failure");
}
