import { processorSeconds } from "../../util/processor-time.js";

/**
 * Work is counted in ticks of 10,000 jumps and calls, which are the same on every VM. The
 * solution's busiest call takes about a hundredth of its limit.
 */
const TICKS = { call: 1000, exercise: 12_000 };
/** Seconds of processor time. */
const LONG_CALL = 0.3;

/** Decides when an exercise's code has run for too long. */
export class Meter {
  /** The work done so far, which is the same on every machine: ticks, and calls from the grader. */
  ticks = 0;
  calls = 0;

  private readonly deadline: number;
  /** Until then the deadline cannot have come, and the wall clock is much quicker to ask. */
  private readonly earliest: number;
  private inCall = 0;
  private firstTickAt = 0;
  /** The ticks of the longest call before this one. */
  private longest = 0;

  /**
   * @param seconds Processor time, for code whose few steps are each slow.
   * @param onTick Shows that the sandbox can still be stopped.
   */
  constructor(
    private readonly seconds: number,
    private readonly onTick: () => void = () => undefined,
    private readonly most: { call: number; exercise: number } = TICKS,
  ) {
    this.deadline = processorSeconds() + seconds;
    this.earliest = performance.now() + seconds * 1000;
  }

  startCall(): void {
    this.longest = Math.max(this.longest, this.inCall);
    this.inCall = 0;
    this.calls += 1;
  }

  /** False if the call at hand only happened to be the last of many. */
  get isCallLong(): boolean {
    const seconds = processorSeconds() - this.firstTickAt;
    if (this.inCall > this.most.call || seconds > this.seconds / 2) return true;
    return (
      this.inCall > 2 * this.longest && (this.inCall > this.most.call / 4 || seconds > LONG_CALL)
    );
  }

  /** Counts a tick, and says whether it was one too many. */
  isSpent(): boolean {
    this.onTick();
    if (this.inCall++ === 0) this.firstTickAt = processorSeconds();
    this.ticks += 1;
    if (this.inCall > this.most.call || this.ticks > this.most.exercise) return true;
    return performance.now() > this.earliest && processorSeconds() > this.deadline;
  }
}
