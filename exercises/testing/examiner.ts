// Tries the student's tests on versions of a given class, and words what came of it.
import { explain, runStudentTests, type TestReport, trying, type Version } from "dice-war/suite";
import { expect, type TestContext } from "vitest";
import { NO_MATCHER, whyLetThrough, whyNoTests, whyRejected } from "./diagnoses.js";

export interface Fault {
  /** Completes "a scorer that …". */
  does: string;
  /** What the lesson promises instead, and where a test might look. */
  tip: string;
}

export interface Subject<Name extends string> {
  file: string;
  /** Such as "scorer". */
  noun: string;
  /** Correct, until one of its faults is switched on. */
  switchable: Version<Name>;
  /** More correct versions, each written in another way. */
  others: Version[];
  faults: Record<Name, Fault>;
}

export class Examiner<Name extends string> {
  /** Tests that fail on a correct version would seem to catch every fault. */
  private inDoubt = false;
  private correct: TestReport | undefined;

  constructor(private readonly subject: Subject<Name>) {}

  async expectTests(): Promise<void> {
    this.inDoubt = true;
    const report = await this.onCorrect();
    if (report.failure === undefined && report.passed.length === 0) {
      const diagnosis = whyNoTests(report, this.subject.file);
      expect.fail(explain(`No test of the ${this.subject.noun} ran.`, { diagnosis }));
    }
    this.inDoubt = false;
  }

  async expectAccepted(context: TestContext): Promise<void> {
    context.skip(this.inDoubt);
    this.inDoubt = true;
    this.expectNoFailure(await this.onCorrect(), false);
    for (const version of this.subject.others) this.expectNoFailure(await this.run(version), true);
    this.inDoubt = false;
  }

  async expectCaught(name: Name, context: TestContext): Promise<void> {
    context.skip(this.inDoubt);
    const { file, noun, switchable, faults } = this.subject;
    const { does, tip } = faults[name];
    trying(`With a ${noun} that ${does}, one of your tests`);
    const report = await runStudentTests({ file, version: switchable, fault: name });
    if (report.failure !== undefined) return;
    if (report.noMatcher !== undefined) {
      const { test, place } = report.noMatcher;
      const message = `Your test "${test}" has an \`expect\` with no matcher, which checks nothing.`;
      expect.fail(explain(message, { diagnosis: NO_MATCHER, place }));
    }
    const cause = whyLetThrough(report);
    const diagnosis = cause
      ? { id: cause.id, text: `${cause.text}\n${tip}` }
      : { id: `untested-${name}`, text: tip };
    expect.fail(explain(`Your tests let through a ${noun} that ${does}.`, { diagnosis }));
  }

  private async onCorrect(): Promise<TestReport> {
    this.correct ??= await this.run(this.subject.switchable);
    return this.correct;
  }

  private run(version: Version<Name>): Promise<TestReport> {
    trying("One of your tests");
    return runStudentTests({ file: this.subject.file, version });
  }

  private expectNoFailure({ failure }: TestReport, passedOnAnother: boolean): void {
    if (failure === undefined) return;
    const who =
      failure.test === undefined ? "Code outside your tests" : `Your test "${failure.test}"`;
    const message = `${who} fails on a correct ${this.subject.noun}.\n${failure.message}`;
    const diagnosis = whyRejected(failure, passedOnAnother);
    expect.fail(explain(message, { diagnosis, place: failure.place }));
  }
}
