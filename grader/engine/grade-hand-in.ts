import { selectExercises, withFoundations } from "../course/select.js";
import type { Course, Exercise } from "../course/types.js";
import { NO_SUITE, type SuiteOutcome, type SuiteWork } from "../grading/behaviour/types.js";
import { withGivenFiles } from "../grading/hand-in/given-files.js";
import type { HandIn } from "../grading/hand-in/types.js";
import type { Advice, Result } from "../grading/result/types.js";
import { type Examined, resultOf } from "../grading/result/verdict.js";
import type { Analysis } from "../grading/structure/types.js";
import { GraderFault } from "../util/errors.js";
import type { Pool } from "../util/process/pool.js";
import { refuseBrokenSuite } from "./broken-suite.js";
import { analyse, type Compiler } from "./compiler.js";
import { passesOnly, withAliases } from "./half-written.js";
import { followHalfWritten } from "./members.js";
import { DEFAULT_SEED, type GradeOptions } from "./options.js";
import type { SuiteCache } from "./suite-cache.js";
import { runSuiteIn, type SuiteRunner } from "./suite-runner.js";
import { TimeBudget } from "./time-budget.js";

export interface Engine {
  course: Course;
  compilers: Pool<Compiler>;
  runners: Pool<SuiteRunner>;
  cache: SuiteCache;
}

/** A result, with what it was worked out from. */
export interface Grading {
  handIn: HandIn;
  analysis: Analysis;
  result: Result;
  /** Whether code has run away so badly that a process had to be stopped, or all patience is spent. */
  hasLostTime: boolean;
}

type Findings = Omit<Examined, "shown" | "counted"> & { advice: Advice[] };

/** From a hand-in to its result: compile, check the structure, run the suites, add up. */
export async function gradeHandIn(
  { course, compilers, runners, cache }: Engine,
  given: HandIn,
  { only = [], seed = DEFAULT_SEED, search = true }: GradeOptions,
): Promise<Grading> {
  const handIn = withGivenFiles(given, course);
  const chosen = only.length === 0 ? course.exercises : selectExercises(course, only);
  // What an exercise builds on is graded too, to tell its own faults from those that it inherits.
  const exercises = withFoundations(course, chosen);
  const ids = exercises.map(({ id }) => id);
  const budget = new TimeBudget();
  const analysis = await compilers.use((compiler) =>
    analyse(compiler, handIn, ids, budget, search),
  );
  const findings = await runners.use((runner) =>
    examine(exercises, analysis, budget, async (work) => {
      const seeded = { ...work, seed };
      const outcome = await cache.recallOr(seeded, () => runSuiteIn(runner, seeded, budget));
      await refuseBrokenSuite({ course, compilers, runner, cache }, seeded, outcome);
      return outcome;
    }),
  );

  const examined = findings.map((each) => {
    const shown = chosen.some(({ id }) => id === each.exercise.id);
    return { ...each, shown, counted: shown && (only.length > 0 || each.exercise.required) };
  });
  const tracks = new Set(chosen.map(({ track }) => track));
  const concerns = ({ file }: Advice): boolean =>
    only.length === 0 || tracks.has(file?.split("/")[0] ?? "");
  const fromSuites = examined.flatMap(({ shown, advice }) => (shown ? advice : []));
  const result = resultOf(examined, [...fromSuites, ...analysis.advice.filter(concerns)], seed);
  await followHalfWritten(result, { course, handIn, analysis }, async (exercise, only) => {
    if (budget.isOver) return undefined;
    const place = analysis.exercises[exercise]?.place ?? null;
    const work = { exercise, compiled: analysis.compiled, place, seed, only };
    const outcome = await cache.recallOr(work, () =>
      runners.use((runner) => runSuiteIn(runner, work, budget)),
    );
    return outcome.checks.find(({ id }) => id === only);
  });
  return { handIn, analysis, result, hasLostTime: budget.isOver || budget.hasLostProcess };
}

/** Adds each exercise's behaviour checks to what the compiler found. */
async function examine(
  exercises: Exercise[],
  analysis: Analysis,
  budget: TimeBudget,
  runSuite: (work: Omit<SuiteWork, "seed">) => Promise<SuiteOutcome>,
): Promise<Findings[]> {
  const findings: Findings[] = [];
  const tainted = new Set<string>();
  let runaway: string | undefined;
  const queue = [...exercises];
  for (const exercise of queue) {
    // What builds on code that ran away will likely do so too, and must not use up the others' time.
    if (!tainted.has(exercise.id) && exercise.buildsOn.some((id) => tainted.has(id))) {
      tainted.add(exercise.id);
      queue.push(exercise);
      continue;
    }
    const analysed = analysis.exercises[exercise.id];
    if (analysed === undefined) throw new GraderFault(`${exercise.id} was not compiled.`);
    const { started, checks, runnable, halfWritten, place, waitsFor } = analysed;
    const givenUp = budget.isOver;
    const mayRun = (runnable || halfWritten) && !givenUp;
    const compiled = mayRun ? withAliases(analysis.compiled, halfWritten?.aliases ?? []) : null;
    const ran = started ? await runSuite({ exercise: exercise.id, compiled, place }) : NO_SUITE;
    const suite = halfWritten ? passesOnly(ran) : ran;
    if (suite.wasted > 0) {
      runaway = exercise.id;
      tainted.add(runaway);
    }
    findings[exercises.indexOf(exercise)] = {
      exercise,
      started,
      checks: [...checks, ...suite.checks],
      waitsFor: waitsFor ?? (givenUp ? runaway : undefined),
      output: suite.output,
      advice: suite.advice,
    };
  }
  return findings;
}
