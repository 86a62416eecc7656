import type { TimeLimits } from "../util/process/heartbeat.js";

/** Seconds of processor time that one hand-in may waste in all. With that, it ends within 15. */
const MOST_WASTED = 9;
/** What it costs to start a process again. */
const RESTART = 0.8;

/**
 * How long one hand-in's code is waited for. The limits are some twenty times what the solution
 * needs, and shrink only once something in the hand-in has run away.
 */
export class TimeBudget {
  hasLostProcess = false;
  private wasted = 0;

  get isOver(): boolean {
    return this.wasted >= MOST_WASTED;
  }

  forCompiler(): TimeLimits {
    return this.wasted === 0
      ? { stall: 4, total: 9 }
      : { stall: 1.5, total: MOST_WASTED - this.wasted + 1 };
  }

  /** The suite's meter stops at `total`. The watchdog is for what the meter cannot reach. */
  forSuite(): TimeLimits {
    return this.wasted < 1 ? { stall: 2, total: 4 } : { stall: 0.8, total: 1.2 };
  }

  lose(seconds: number): void {
    this.wasted += seconds;
  }

  loseProcess(seconds: number): void {
    this.hasLostProcess = true;
    this.lose(seconds + RESTART);
  }
}
