import { BOUNDED } from "../structure/loop-counters.js";
import type { GeneratorUse, Step } from "../suite/runtime.js";
import { Calls } from "./calls.js";
import type { Meter } from "./meter.js";
import type { Modules } from "./modules.js";
import { type Beginning, ERROR_CLASSES, type HaltReason, LONGEST_TEXT, Tool } from "./protocol.js";
import { type Doing, type Link, makeProxy } from "./proxy.js";
import { Breakdown, type Handle } from "./quickjs.js";
import { Halt, type Halted, type Thrown } from "./runtime-failure.js";
import { servicesFor } from "./services.js";
import { Values } from "./values.js";
import type { Host, Vm } from "./vm.js";

/** A loop that has taken fewer turns than this is not blamed for a halt. */
const SUSPECT_TURNS = { time: 100, output: 100, items: 100, memory: 3 } as Record<
  HaltReason,
  number
>;
/** With fewer turns than this, something else than a bounded loop has taken the steps. */
const LONG_LOOP = 10_000;
const VALUES_PER_CROSSING = 4096;

/** One life of the student's code in a rewound VM, as one start of `node` would be. */
export class Run implements Link, Host {
  /** Why the code was stopped. From then on, every use of it throws. */
  halted: Halted | undefined;

  private readonly values: Values;
  private readonly calls: Calls;
  private doing: Doing | undefined;
  private depth = 0;
  /** Ticks left for finding out where the code was, while it is being stopped. */
  private grace: number | undefined;
  private printedBeforeHalt = "";

  constructor(
    private readonly vm: Vm,
    private readonly modules: Modules,
    private readonly meter: Meter,
    /** Where to note what the student's code throws, and the circumstances. */
    private readonly thrown: Map<unknown, Thrown>,
    beginning: Beginning,
  ) {
    this.values = new Values(vm.quickJs, (kind) => makeProxy(kind, this));
    this.calls = new Calls(vm.quickJs, this.values);
    vm.host = this;
    this.ask(Tool.Begin, [
      beginning,
      { ...servicesFor(this), halt: (why: HaltReason) => this.halt(why) },
    ]);
  }

  owns(value: unknown): boolean {
    return this.values.isProxy(value);
  }

  ask(tool: Tool, args: unknown[], doing?: Doing): unknown {
    this.enter(doing);
    try {
      return this.exchange(tool, args);
    } finally {
      this.depth -= 1;
    }
  }

  /** Loads a file, with all the timers that it starts, and gives what it exports. */
  load(file: string, onWait?: (milliseconds: number) => void): Record<string, unknown> {
    const doing: Doing = { how: "load", name: file };
    const loading = this.ask(Tool.Load, [this.modules.nameOf(file)], doing);
    return this.settle(this.ask(Tool.Watch, [loading]), onWait) as Record<string, unknown>;
  }

  settle(watched: unknown, onWait?: (milliseconds: number) => void): unknown {
    this.finishWork(onWait);
    return this.ask(Tool.Outcome, [watched]);
  }

  /** Runs promises and timers until none is left, or `isDone`. All of it counts as one call. */
  finishWork(onWait?: (milliseconds: number) => void, isDone?: () => boolean): void {
    this.enter(undefined);
    try {
      for (;;) {
        this.runJobs();
        if (isDone?.()) return;
        onWait?.(0);
        const waited = this.exchange(Tool.NextTimer, []) as number;
        if (waited < 0) return;
        onWait?.(waited);
      }
    } finally {
      this.depth -= 1;
    }
  }

  sample(times: number, steps: Step[]): unknown[] {
    const whole = steps.map(([object, member, args = []]) => [object, member, args]);
    const rounds = Math.max(1, Math.floor(VALUES_PER_CROSSING / steps.length));
    const parts: unknown[] = [];
    for (let left = times; left > 0; left -= rounds) {
      const doing: Doing = { how: "sample", name: steps[0]?.[1] ?? "" };
      parts.push(this.ask(Tool.Sample, [Math.min(left, rounds), whole], doing));
    }
    return ([] as unknown[]).concat(...parts);
  }

  generatorUse(): GeneratorUse {
    const [created, seeded, draws] = this.ask(Tool.GeneratorUse, []) as [number, number, number];
    return { created, seeded, draws };
  }

  /** What has been printed and kept since it was last taken. After a halt, the start of that. */
  takePrinted(): string {
    if (this.halted !== undefined) return this.printedBeforeHalt;
    let printed = "";
    for (;;) {
      const piece = String(this.ask(Tool.TakePrinted, []));
      printed += piece;
      if (piece.length < LONGEST_TEXT) return printed;
    }
  }

  serve(args: Handle[]): Handle {
    try {
      return this.calls.serve(args, () => {
        if (this.halted !== undefined) throw new Halt();
      });
    } catch (error) {
      if (error instanceof Breakdown) this.breakDown(error);
      throw error;
    }
  }

  tick(): void {
    if (this.grace !== undefined) {
      if (--this.grace < 0) throw new Halt();
    } else if (this.vm.outOfMemory) this.halt("memory");
    else if (this.meter.isSpent()) this.halt(this.meter.isCallLong ? "time" : "work");
  }

  private enter(doing: Doing | undefined): void {
    if (this.halted !== undefined) throw new Halt();
    if (this.vm.host !== this) {
      throw new Error("An object was used after the run that made it had ended.");
    }
    if (this.depth === 0) {
      this.doing = doing ?? this.doing;
      this.meter.startCall();
    }
    this.depth += 1;
  }

  private exchange(tool: Tool, args: unknown[]): unknown {
    let value: unknown;
    try {
      value = this.calls.use(tool, args);
    } catch (error) {
      if (error instanceof Breakdown) this.breakDown(error);
      throw error;
    }
    const { threw } = this.calls;
    const error = threw ? this.rebuild(value as unknown[]) : undefined;
    if (this.vm.outOfMemory && this.grace === undefined)
      this.halt("memory", this.thrown.get(error));
    if (threw) throw error;
    return value;
  }

  private runJobs(): void {
    try {
      this.vm.runJobs();
    } catch {
      this.breakDown(new Breakdown(true));
    }
  }

  private breakDown({ isInPieces }: Breakdown): never {
    const reason = this.vm.outOfMemory ? "memory" : "recursion";
    if (!isInPieces) this.halt(reason);
    this.stop(reason, "", []);
    throw new Halt();
  }

  /** Makes one of Node's errors of what the student's code threw, and remembers whose it is. */
  private rebuild([value, kind, name, message, stack]: unknown[]): unknown {
    const ErrorClass = ERROR_CLASSES[kind as number];
    const isStudents = this.owns(value) || !(value instanceof Object);
    if (!isStudents) return value;

    let error = value;
    if (ErrorClass !== undefined) {
      const rebuilt = Object.assign(new ErrorClass(String(message)), { name: String(name) });
      this.values.alias(rebuilt, value);
      error = rebuilt;
    }
    const { doing, modules } = this;
    this.thrown.set(error, {
      kind: "thrown",
      name: String(name),
      message: String(message),
      doing,
      // Most errors are ones that a suite expects, and never looks into.
      get frames() {
        return modules.framesIn(String(stack));
      },
    });
    return error;
  }

  private halt(reason: HaltReason, cause?: Thrown): never {
    if (this.grace !== undefined) throw new Halt();
    this.grace = 100;
    this.vm.wearOut();
    let [stack, timerStack, loop, turns]: unknown[] = [];
    try {
      [stack, timerStack, loop, turns] = this.exchange(Tool.Whereabouts, []) as unknown[];
      this.printedBeforeHalt = String(this.exchange(Tool.TakePrinted, []));
    } catch {
      // Then the message goes without a line.
    }
    this.halted = undefined;
    this.stop(
      reason,
      String(stack).includes("student-") ? stack : timerStack,
      [loop, turns],
      cause,
    );
    throw new Halt();
  }

  private stop(reason: HaltReason, stack: unknown, busiest: unknown[], cause?: Thrown): void {
    const turns = Number(busiest[1]);
    const loop = turns >= SUSPECT_TURNS[reason] ? String(busiest[0]) : undefined;
    this.vm.wearOut();
    this.halted ??= {
      kind: "halted",
      reason,
      doing: this.doing,
      frames: cause?.frames ?? this.modules.framesIn(String(stack)),
      loop: this.modules.loopPlace(loop ?? ""),
      isBounded: turns >= LONG_LOOP && loop?.endsWith(BOUNDED) === true,
    };
  }
}
