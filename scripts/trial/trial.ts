// What check-install and check-platforms share: a scratch folder, named steps and child processes.
import assert from "node:assert/strict";
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export interface Run {
  code: number | null;
  stdout: string;
  /** Both streams, as a terminal would show them. */
  output: string;
}

export interface RunOptions extends SpawnOptions {
  /** The exit code that it must have. 0 by default. */
  code?: number;
  watch?: (child: ChildProcess) => void;
}

const LONGEST_RUN = 10 * 60 * 1000;

/** Its name has a space and a symbol, as users' folders do. It is removed at the end. */
export const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "dice wår-")));
process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** The environment without what `npm run` adds to say which script is running, and where. */
export const environment: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|FORCE_COLOR)/i.test(name),
    ),
  ),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

export function folder(...names: string[]): string {
  const made = path.join(scratch, ...names);
  fs.mkdirSync(made, { recursive: true });
  return made;
}

/** Runs a step and prints how it went, with any text that it returns. A failure ends the trial. */
export async function step<T>(title: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const remark = await work().catch((error: unknown) => {
    console.error(`✗ ${title}`);
    throw error;
  });
  const seconds = `${((performance.now() - start) / 1000).toFixed(1)} s`;
  console.log(`✓ ${title} (${typeof remark === "string" ? `${seconds}, ${remark}` : seconds})`);
  return remark;
}

/** Like `Promise.all`, but a failure waits for the other, so that no process outlives the trial. */
export async function together<A, B>(a: Promise<A>, b: Promise<B>): Promise<[A, B]> {
  await Promise.allSettled([a, b]);
  return Promise.all([a, b]);
}

export async function run(program: string, args: string[], options: RunOptions): Promise<Run> {
  const { code = 0, watch, ...rest } = options;
  // Windows starts a .cmd file only through its shell.
  const shell = program.endsWith(".cmd");
  const quoted = (word: string): string => (shell ? `"${word}"` : word);
  const child = spawn(quoted(program), args.map(quoted), {
    env: environment,
    stdio: ["ignore", "pipe", "pipe"],
    timeout: LONGEST_RUN,
    shell,
    ...rest,
  });
  watch?.(child);
  const done: Run = { code: null, stdout: "", output: "" };
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    done.stdout += text;
    done.output += text;
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    done.output += text;
  });
  done.code = await new Promise((resolve, reject) =>
    child.on("error", reject).on("close", resolve),
  );
  const command = [path.basename(program), ...args].join(" ");
  assert.equal(done.code, code, `${command} ended with ${done.code}, not ${code}:\n${done.output}`);
  return done;
}

export function npm(args: string[], options: RunOptions): Promise<Run> {
  const program = process.env.npm_execpath;
  assert.ok(program, "Start this with `npm run`, which says where npm is.");
  return run(process.execPath, [program, ...args], options);
}

export function readJson<T>(...names: string[]): T {
  return JSON.parse(fs.readFileSync(path.join(...names), "utf8")) as T;
}

/** Everything below a folder, by relative path. */
export function listing(root: string): string[] {
  return fs.readdirSync(root, { recursive: true, encoding: "utf8" }).sort();
}
