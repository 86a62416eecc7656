// Runs the same programs in the sandbox and under Node, and gives what each prints.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { transformSync } from "esbuild";
import { Meter } from "../grader/grading/sandbox/meter.js";
import { Modules } from "../grader/grading/sandbox/modules.js";
import { Tool } from "../grader/grading/sandbox/protocol.js";
import { Run } from "../grader/grading/sandbox/run.js";
import type { Thrown } from "../grader/grading/sandbox/runtime-failure.js";
import { rewoundVm } from "../grader/grading/sandbox/vms.js";
import type { CompiledModule } from "../grader/grading/structure/types.js";
import { kitRoot } from "../grader/util/paths.js";

/** Runs each program when the one before has ended, so that one process serves them all. */
const IN_TURN = `
  import fs from "node:fs";
  const programs = JSON.parse(fs.readFileSync(0, "utf8"));
  const printed = [];
  const print = (text) => void (printed[printed.length - 1] += text);
  process.stdout.write = (text) => !print(String(Buffer.from(text)));
  const fail = (error) => print("Uncaught " + error.name + ": " + error.message);
  process.on("uncaughtException", fail);
  process.on("beforeExit", () => {
    if (printed.length === programs.length) return fs.writeFileSync(1, JSON.stringify(printed));
    const url = "data:text/javascript," + encodeURIComponent(programs[printed.length]);
    printed.push("");
    setImmediate(() => import(url).catch(fail));
  });`;

/** What each program prints under Node, and the error that ends it. */
export function printedUnderNode(programs: string[]): string[] {
  const generator = new URL(
    `file:///${path.join(kitRoot, "node_modules/pcg-random/pcg-random.js")}`,
  );
  const compiled = programs.map((program) =>
    transformSync(program, { loader: "ts", target: "es2023" }).code.replaceAll(
      '"pcg-random"',
      `"${generator}"`,
    ),
  );
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", IN_TURN], {
    input: JSON.stringify(compiled),
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "en_US.UTF-8", FORCE_COLOR: "0" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  return JSON.parse(output);
}

/** A new run of these modules, and what its code has thrown. */
export async function startRun(compiled: Record<string, CompiledModule>) {
  const modules = new Modules(compiled);
  const thrown = new Map<unknown, Thrown>();
  const beginning = { chance: 1, time: 0, generator: undefined, main: "", keepErrors: false };
  const run = new Run(await rewoundVm(modules), modules, new Meter(20), thrown, beginning);
  return { run, thrown };
}

/** What a file prints in the sandbox, and the error that ends it. */
export async function printedInSandbox(
  compiled: Record<string, CompiledModule>,
  file: string,
): Promise<string> {
  const { run, thrown } = await startRun(compiled);
  run.ask(Tool.Listen, [true]);
  try {
    run.load(file);
    return run.takePrinted();
  } catch (error) {
    const { name, message } = thrown.get(error) ?? { name: run.halted?.reason, message: error };
    return `${run.takePrinted()}Uncaught ${name}: ${message}`;
  }
}
