import { NO_SUITE } from "../behaviour/types.js";
import { selectExercises, withFoundations } from "../course/select.js";
import type { Course, Exercise } from "../course/types.js";
import { withGivenFiles } from "../hand-in/given-files.js";
import type { HandIn } from "../hand-in/types.js";
import { GraderFault } from "../kit/errors.js";
import type { Advice, Result } from "../result/types.js";
import { type Examined, resultOf } from "../result/verdict.js";
import type { Analysis } from "../structure/types.js";
import type { Lane } from "./lane.js";
import { DEFAULT_SEED, type GradeOptions } from "./options.js";
import { Patience } from "./patience.js";
import type { SuiteMemory } from "./suite-memory.js";

/** From a hand-in to its result: compile, check the structure, run the suites, add up. */
export async function gradeHandIn(
  course: Course,
  lane: Lane,
  memory: SuiteMemory,
  handIn: HandIn,
  { only = [], seed = DEFAULT_SEED }: GradeOptions,
): Promise<Result> {
  const shown = only.length === 0 ? course.exercises : selectExercises(course, only);
  // What an exercise builds on is graded too, to tell its own faults from those that it inherits.
  const exercises = withFoundations(course, shown);
  const patience = new Patience();
  const analysis = await lane.analyse(
    withGivenFiles(handIn, course),
    exercises.map(({ id }) => id),
    patience,
  );

  const examined: Examined[] = [];
  const advice: Advice[] = [];
  let runaway: string | undefined;
  for (const exercise of exercises) {
    const { started, checks, runnable, place, waitsFor } = analysisOf(exercise, analysis);
    const givenUp = patience.isOver;
    const compiled = runnable && !givenUp ? analysis.compiled : null;
    const work = { exercise: exercise.id, compiled, place, seed };
    const suite = started
      ? await memory.recallOr(work, () => lane.runSuite(work, patience))
      : NO_SUITE;
    if (suite.wasted > 0) runaway = exercise.id;

    const isShown = shown.includes(exercise);
    if (isShown) advice.push(...suite.advice);
    examined.push({
      exercise,
      shown: isShown,
      counted: isShown && (only.length > 0 || exercise.required),
      started,
      checks: [...checks, ...suite.checks],
      waitsFor: waitsFor ?? (givenUp ? runaway : undefined),
      output: suite.output,
    });
  }
  const tracks = new Set(shown.map(({ track }) => track));
  const concerns = ({ file }: Advice): boolean =>
    only.length === 0 || tracks.has(file?.split("/")[0] ?? "");
  return resultOf(examined, [...advice, ...analysis.advice.filter(concerns)], seed);
}

function analysisOf({ id }: Exercise, analysis: Analysis): Analysis["exercises"][string] {
  const found = analysis.exercises[id];
  if (found === undefined) throw new GraderFault(`${id} was not compiled.`);
  return found;
}
