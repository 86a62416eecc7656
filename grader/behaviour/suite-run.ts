import type { Course, Exercise, Track } from "../course/types.js";
import { GraderFault, messageOf } from "../kit/errors.js";
import { processorSeconds } from "../kit/processor-time.js";
import { oneLine, printable, shorten } from "../kit/text.js";
import type { Pulse } from "../process/pulse.js";
import type { Advice, Check, Picture, Place } from "../result/types.js";
import { Meter } from "../sandbox/meter.js";
import { setStage } from "../suite/stage.js";
import { whoseFor } from "./blame.js";
import { type Account, accountOf } from "./mishaps.js";
import { MissingExport, SandboxStage } from "./sandbox-stage.js";
import { NO_SUITE, type SuiteOutcome, type SuiteRequest } from "./types.js";
import { type Ending, type Observer, runTests, type SuiteTest } from "./vitest-runner.js";

const LONGEST = { message: 2000, output: 10_000, diffLine: 300, diff: 200 };

type Finding = Account & { picture?: Picture | undefined };

/** Runs one exercise's suite on one hand-in. */
export async function runSuite(
  course: Course,
  request: SuiteRequest,
  pulse: Pulse,
): Promise<SuiteOutcome> {
  const exercise = course.exercises.find(({ id }) => id === request.exercise);
  const track = course.tracks.find(({ id }) => id === exercise?.track);
  const script = course.scripts[request.exercise];
  if (!exercise || !track || script === undefined) return NO_SUITE;

  const started = processorSeconds();
  const run = new SuiteRun(course, exercise, track, request, pulse);
  await runTests(exercise.id, script, run);
  if (run.fault !== undefined) throw run.fault;
  const { checks, advice, stage } = run;
  const wasStopped = stage.halted !== undefined || request.fatal !== undefined;
  return {
    checks,
    advice,
    asked: [...stage.asked],
    wasted: wasStopped ? Math.max(processorSeconds() - started, 0.01) : 0,
    ...(stage.output !== undefined && { output: printable(shorten(stage.output, LONGEST.output)) }),
  };
}

/** Turns the tests of a suite into checks and advice. */
class SuiteRun implements Observer {
  readonly checks: Check[] = [];
  readonly advice: Advice[] = [];
  readonly stage: SandboxStage;
  fault: GraderFault | undefined;
  private stopped: boolean;
  private readonly causes = new Set<string>();

  constructor(
    private readonly course: Course,
    private readonly exercise: Exercise,
    track: Track,
    private readonly request: SuiteRequest,
    private readonly pulse: Pulse,
  ) {
    this.stopped = request.compiled === null;
    this.stage = new SandboxStage({
      compiled: request.compiled ?? { modules: {}, exports: {} },
      track,
      program: request.place?.file ?? exercise.file,
      seed: `${request.seed} ${exercise.id}`,
      meter: new Meter(request.seconds, () => pulse.beat()),
    });
    setStage(this.stage);
  }

  async before(test: SuiteTest): Promise<boolean> {
    if (this.stopped || test.index === this.request.fatal?.test) return false;
    if (isAdvice(test) && this.checks.some(({ status }) => status !== "passed")) return false;
    this.pulse.reach(test.index);
    await this.stage.startTest(test.name);
    return true;
  }

  after(test: SuiteTest, ending: Ending): void {
    const [, id = slug(test.name), title = test.name] = /^([\w.-]+): (.*)$/s.exec(test.name) ?? [];
    const wasStopped = this.stopped;
    const finding = wasStopped ? undefined : this.findingOf(test, ending);
    if (isAdvice(test)) {
      // Code that breaks under an adviser's experiments has still passed, and gets no such advice.
      const advises = ending.status === "failed" && finding?.message === ending.message;
      if (finding && advises)
        this.advice.push({ id, message: clean(finding.message), ...this.placeOf(test) });
      return;
    }
    const check: Check = { id, kind: "behaviour", status: "skipped", title };
    if (finding !== undefined) Object.assign(check, this.failure(test, finding));
    else if (ending.status === "passed" && !wasStopped) check.status = "passed";
    this.checks.push(check);
  }

  /** What to tell the student of a test, if it failed for a reason not yet told. */
  private findingOf(test: SuiteTest, ending: Ending): Finding | undefined {
    const { fatal } = this.request;
    if (test.index === fatal?.test) {
      this.stopped = true;
      return accountOf(
        { kind: "halted", reason: fatal.reason, doing: undefined, frames: [], loop: undefined },
        undefined,
      );
    }
    const error = ending.status === "failed" ? ending.error : Symbol("nothing was thrown");
    const mishap = this.stage.mishapBehind(error);
    if (mishap !== undefined) {
      this.stopped = mishap.kind === "halted";
      const { compiled } = this.request;
      const whose = compiled ? whoseFor(this.course, this.exercise, compiled) : undefined;
      const account = accountOf(mishap, this.attempt(), whose);
      const cause = mishap.kind === "thrown" && account.place ? mishap.name : account.message;
      return this.isNew(JSON.stringify([cause, account.place])) ? account : undefined;
    }
    if (ending.status !== "failed") return undefined;
    if (ending.message !== undefined) {
      return { message: ending.message, ...this.stage.explanations.get(ending.message) };
    }
    if (error instanceof GraderFault) this.fault ??= error;
    if (error instanceof MissingExport)
      return this.isNew(error.message) ? { message: error.message } : undefined;
    const subject = this.attempt() ?? "Your code";
    return {
      message: `${subject} gave something that this check cannot use. ${oneLine(messageOf(error))}`,
    };
  }

  private isNew(cause: string): boolean {
    return this.causes.size < this.causes.add(cause).size;
  }

  private attempt(): string | undefined {
    const { attempt } = this.stage;
    try {
      return typeof attempt === "function" ? attempt() : attempt;
    } catch {
      return undefined; // It needed the student's code, which has been stopped.
    }
  }

  private failure(
    test: SuiteTest,
    { title, message, diagnosis, picture, place }: Finding,
  ): Partial<Check> {
    return {
      status: "failed",
      ...(title && { title }),
      message: clean(message),
      ...(diagnosis && { diagnosis: { id: diagnosis.id, text: clean(diagnosis.text) } }),
      ...(picture && { picture: trimmed(picture) }),
      ...(place ? { file: place.file, line: place.line } : this.placeOf(test)),
    };
  }

  /** The line of the member that the test's `describe` names, else of its class. */
  private placeOf(test: SuiteTest): Partial<Place> {
    const { owner, member = "" } = memberOf(test) ?? {};
    const own = this.exercise.requires.flatMap((each) => ("name" in each ? [each.name] : []));
    const classes = (owner ? [owner] : own).flatMap((name) => this.stage.findExport(name) ?? []);
    const place =
      classes.find(({ members }) => Object.hasOwn(members, member))?.members[member] ??
      (owner ? classes[0] : this.stage.findExport(member)) ??
      this.request.place;
    return place ? { file: place.file, line: place.line } : {};
  }
}

function isAdvice(test: SuiteTest): boolean {
  return test.groups[0] === "advice";
}

/** Reads the innermost `describe` that is named like `roll()`, `value` or `Dice.roll()`. */
function memberOf(test: SuiteTest): { owner: string | undefined; member: string } | undefined {
  for (const group of test.groups.slice(isAdvice(test) ? 1 : 0).toReversed()) {
    const [, owner, member] = /^(?:(\w+)\.)?(\w+|\[Symbol\.\w+\])(?:\(.*\))?$/.exec(group) ?? [];
    if (member !== undefined) return { owner, member };
  }
  return undefined;
}

function slug(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? "check"
  );
}

function clean(text: string): string {
  return printable(shorten(text, LONGEST.message));
}

function trimmed(picture: Picture): Picture {
  if (picture.kind !== "diff") return picture;
  const trim = (lines: string[]): string[] =>
    lines.slice(0, LONGEST.diff).map((line) => shorten(line, LONGEST.diffLine));
  return { kind: "diff", expected: trim(picture.expected), actual: trim(picture.actual) };
}
