import fs from "node:fs";
import path from "node:path";
import { format } from "node:util";
import { vi } from "vitest";
import type { GeneratorUse, RunOptions, Stage, Step, StudentValue } from "../suite/stage.js";
import { watchGenerator } from "./generator.js";

/** Runs the student's files in vitest's own process, with all of its powers. */
export class PlainStage implements Stage {
  private exports = new Map<string, unknown>();
  private loadError: unknown;
  private use: GeneratorUse = { created: 0, seeded: 0, draws: 0 };

  constructor(
    private readonly trackFolders: string[],
    private readonly ownFile: string,
  ) {}

  async freshRun(options: RunOptions): Promise<void> {
    vi.resetModules();
    this.use = watchGenerator(options.generator);
    this.exports = new Map();
    this.loadError = undefined;
    for (const file of this.trackFolders.flatMap(exportingFiles)) {
      try {
        await capture(async () => this.remember(await import(file)));
      } catch (error) {
        this.loadError ??= error;
      }
    }
  }

  private remember(module: Record<string, unknown>): void {
    for (const [key, value] of Object.entries(module)) {
      const name = key === "default" && typeof value === "function" ? value.name : key;
      if (!this.exports.has(name)) this.exports.set(name, value);
    }
  }

  exported(name: string): StudentValue {
    if (this.exports.has(name)) return this.exports.get(name);
    throw this.loadError ?? new Error(`Nothing in ${this.trackFolders[0]} exports ${name}.`);
  }

  printedBy(action: () => unknown): Promise<string> {
    return capture(action);
  }

  runProgram(): Promise<string> {
    vi.resetModules();
    return capture(() => import(this.ownFile));
  }

  generatorUse(): GeneratorUse {
    return { ...this.use };
  }

  listOf(iterable: Iterable<unknown>): StudentValue[] {
    return [...iterable];
  }

  sample(times: number, steps: Step[]): StudentValue[] {
    const round = (): StudentValue[] =>
      steps.map(([object, member, args = []]) => {
        const value = object[member];
        return typeof value === "function" ? value.apply(object, args) : value;
      });
    return Array.from({ length: times }, round).flat();
  }

  sharedArray<T>(items: readonly T[]): T[] {
    return [...items];
  }

  random(): number {
    return Math.random();
  }

  // These three feed the grader's report, which plain vitest does not print.
  trying(): void {}
  explain(): void {}
  showOutput(): void {}
}

function exportingFiles(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !/\.(test|d)\.ts$/.test(name))
    .map((name) => path.join(folder, name))
    .filter((file) => /\bexport\s+(?!\{\s*\})/.test(fs.readFileSync(file, "utf8")));
}

async function capture(action: () => unknown): Promise<string> {
  let printed = "";
  const printLine = (...values: unknown[]): void => {
    printed += `${format(...values)}\n`;
  };
  const spies = [
    vi.spyOn(console, "log").mockImplementation(printLine),
    vi.spyOn(console, "info").mockImplementation(printLine),
    vi.spyOn(process.stdout, "write").mockImplementation((text) => {
      printed += String(text);
      return true;
    }),
  ];
  try {
    await action();
    return printed;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
