import type { Course } from "../course/types.js";
import type { HandIn } from "../hand-in/types.js";
import type { Result } from "../result/types.js";
import { gradeHandIn } from "./grade-hand-in.js";
import { Lane } from "./lane.js";
import type { GradeOptions, GraderOptions } from "./options.js";
import { SuiteMemory } from "./suite-memory.js";

/** Grades hand-ins, and stays warm between them. Its processes start at once. */
export class Grader {
  private readonly lanes: Lane[];
  private readonly memory: SuiteMemory;
  private readonly free: Lane[];
  private readonly waiting: ((lane: Lane) => void)[] = [];

  constructor(
    private readonly course: Course,
    { lanes = 1 }: GraderOptions = {},
  ) {
    this.lanes = Array.from({ length: Math.max(1, lanes) }, () => new Lane(course));
    this.memory = new SuiteMemory(course);
    this.free = [...this.lanes];
    for (const lane of this.lanes) lane.start();
  }

  /**
   * Rejects with a `GraderFault`, with a `UserError` for an unknown id, or with an
   * `UnreadableHandIn` if the compiler cannot get through the hand-in.
   */
  async grade(handIn: HandIn, options: GradeOptions = {}): Promise<Result> {
    const lane = this.free.pop() ?? (await new Promise<Lane>((take) => this.waiting.push(take)));
    try {
      return await gradeHandIn(this.course, lane, this.memory, handIn, options);
    } finally {
      const next = this.waiting.shift();
      if (next === undefined) this.free.push(lane);
      else next(lane);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.lanes.map((lane) => lane.close()));
  }
}
