import { createHash } from "node:crypto";
import type { Track } from "../../course/types.js";
import type { Meter } from "../sandbox/meter.js";
import { Modules, pathInSandbox } from "../sandbox/modules.js";
import { Tool } from "../sandbox/protocol.js";
import { nameProxy } from "../sandbox/proxy.js";
import { Run } from "../sandbox/run.js";
import { Halt, type Halted, type RuntimeFailure, type Thrown } from "../sandbox/runtime-failure.js";
import { rewoundVm } from "../sandbox/vms.js";
import type { Compiled, Export } from "../structure/types.js";
import type { GeneratorUse, RunOptions, Runtime, Step, StudentValue } from "../suite/runtime.js";
import type { Replacement, TestReport } from "../suite/student-tests.js";
import { StudentTests } from "./student-tests.js";

/** Every run starts within the same minute, as two tries by a student would. */
const EPOCH = Date.UTC(2026, 0, 15, 12);
const MINUTE = 60_000;

export interface RuntimeSettings {
  compiled: Compiled;
  track: Track;
  /** The file that `runProgram` runs. */
  program: string;
  /** Everything random follows from this. */
  seed: string;
  meter: Meter;
  /** Is shown each new run, before any of the student's code is in it. */
  onRun?: ((run: Run) => void) | undefined;
  /** For a game: a program's output as it comes, and the pauses that it asks for. */
  live?: { print(text: string): void; wait(milliseconds: number): void };
}

/** The student's code lacks something that a suite needs. The message says what. */
export class MissingExport extends Error {}

/** What a suite sees of a hand-in that runs in the sandbox. */
export class SandboxRuntime implements Runtime {
  readonly asked = new Set<string>();
  output: string | undefined;

  private readonly modules: Modules;
  private readonly thrown = new Map<unknown, Thrown>();
  private current: Run | undefined;
  private tests: StudentTests | undefined;
  private loaded = new Map<string, Record<string, unknown>>();
  private found = new Map<string, unknown>();
  private printedWhileLoading = "";
  /** What each `printedBy` in progress has collected, outermost first. */
  private listeners: { printed: string }[] = [];
  private test = "";
  private runs = 0;
  private isUsed = false;
  private choices = 0;

  constructor(private readonly settings: RuntimeSettings) {
    this.modules = new Modules(settings.compiled.modules);
  }

  get halted(): Halted | undefined {
    return this.current?.halted ?? this.tests?.halted;
  }

  /** What went wrong in the student's code, if this error came from there. */
  failureBehind(error: unknown): RuntimeFailure | undefined {
    return this.halted ?? this.thrown.get(error);
  }

  /** A test's random numbers follow from its name, so no test's depend on another's. */
  startTest(name: string): Promise<void> {
    this.test = name;
    this.runs = 0;
    this.choices = 0;
    return this.freshRun({});
  }

  async restart(): Promise<void> {
    this.choices = 0;
    if (this.runs > 1 || this.isUsed) await this.startTest(this.test);
  }

  async freshRun({ generator }: RunOptions): Promise<void> {
    if (this.halted !== undefined) throw new Halt();
    const { meter, program, live } = this.settings;
    const bytes = this.randomBytes(`run ${++this.runs}`);
    this.current = new Run(await rewoundVm(this.modules), this.modules, meter, this.thrown, {
      chance: bytes.readInt32LE(0),
      time: EPOCH + (bytes.readUInt32LE(4) % MINUTE),
      generator,
      main: pathInSandbox(program),
      keepErrors: live !== undefined,
    });
    this.isUsed = false;
    this.loaded = new Map();
    this.found = new Map();
    this.printedWhileLoading = "";
    this.listeners = [];
    this.settings.onRun?.(this.current);
  }

  findExport(name: string): Export | undefined {
    this.asked.add(name);
    const { compiled, track } = this.settings;
    const holder = [track.id, ...track.uses]
      .map((id) => compiled.exports[id] ?? {})
      .find((exports) => Object.hasOwn(exports, name));
    return holder?.[name];
  }

  exported(name: string): StudentValue {
    if (this.found.has(name)) return this.found.get(name);
    const where = this.findExport(name);
    if (where === undefined) {
      throw new MissingExport(`This needs ${name}, and none of your files exports it yet.`);
    }
    const value = this.load(where.file)[where.exportedAs];
    nameProxy(value, name);
    this.found.set(name, value);
    return value;
  }

  async printedBy(action: () => unknown): Promise<string> {
    const listener = this.startListening();
    try {
      await action();
      this.run.finishWork();
    } finally {
      this.stopListening();
    }
    return listener.printed;
  }

  async runProgram(): Promise<string> {
    const { program, live } = this.settings;
    if (live === undefined) this.load(program);
    else this.playLive(program, live);
    return this.printedWhileLoading;
  }

  async runStudentTests(replacement: Replacement): Promise<TestReport> {
    if (this.halted !== undefined) throw new Halt();
    const { compiled, track, program, meter } = this.settings;
    const settings = { modules: compiled.modules, track: track.id, ownFile: program, meter };
    this.tests = new StudentTests(settings, replacement);
    return this.tests.runAll();
  }

  generatorUse(): GeneratorUse {
    return this.run.generatorUse();
  }

  listOf(iterable: Iterable<unknown>): StudentValue[] {
    if (!this.run.owns(iterable)) return [...iterable];
    return this.run.ask(Tool.ListOf, [iterable], { how: "list", name: "" }) as unknown[];
  }

  sample(times: number, steps: Step[]): StudentValue[] {
    return this.run.sample(times, steps);
  }

  sharedArray<T>(items: readonly T[]): T[] {
    return this.run.ask(Tool.Same, [items]) as T[];
  }

  random(): number {
    return this.randomBytes(`choice ${++this.choices}`).readUIntLE(0, 6) / 2 ** 48;
  }

  showOutput(text: string): void {
    this.output = text;
  }

  private get run(): Run {
    if (this.current === undefined) throw new Error("The student's code is used outside a test.");
    this.isUsed = true;
    return this.current;
  }

  private randomBytes(purpose: string): Buffer {
    return createHash("sha256").update(`${this.settings.seed}\n${this.test}\n${purpose}`).digest();
  }

  /** What a file prints while it loads belongs to the program, not to the action that needed it. */
  private load(file: string): Record<string, unknown> {
    const known = this.loaded.get(file);
    if (known !== undefined) return known;
    this.collect();
    const waiting = this.listeners.splice(0);
    const listener = this.startListening();
    try {
      const exports = this.run.load(file);
      this.loaded.set(file, exports);
      return exports;
    } finally {
      this.collect();
      this.printedWhileLoading += listener.printed;
      this.listeners = waiting;
      this.updateListening();
    }
  }

  private playLive(program: string, live: NonNullable<RuntimeSettings["live"]>): void {
    this.run.ask(Tool.Listen, [true]);
    try {
      this.run.load(program, (milliseconds) => {
        live.wait(milliseconds);
        live.print(this.run.takePrinted());
      });
    } finally {
      live.print(this.run.takePrinted());
    }
  }

  private startListening(): { printed: string } {
    this.collect();
    const listener = { printed: "" };
    this.listeners.push(listener);
    this.updateListening();
    return listener;
  }

  private stopListening(): void {
    this.collect();
    this.listeners.pop();
    this.updateListening();
  }

  private collect(): void {
    if (this.listeners.length === 0) return;
    const printed = this.run.takePrinted();
    for (const listener of this.listeners) listener.printed += printed;
  }

  private updateListening(): void {
    if (this.halted === undefined) this.run.ask(Tool.Listen, [this.listeners.length > 0]);
  }
}
