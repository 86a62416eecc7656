// npm run bench -- [--quick]   The method is in docs/speed.md. --quick leaves out the large classes.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Measurement, median } from "./measure.js";
import { baseline, grade, saves, verify } from "./work.js";

const quick = process.argv.includes("--quick");
const ROUNDS = quick ? 1 : 3;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "dice-war-bench-"));
const [one, many] = [path.join(scratch, "one"), path.join(scratch, "many")];
const runs: Record<"baseline" | "grade" | "class" | "again", Measurement[]> = {
  baseline: [],
  grade: [],
  class: [],
  again: [],
};
const saved: number[] = [];
let sizes: [Measurement, Measurement] | undefined;

try {
  // The first runs fill the system's file cache, and compile the grader itself.
  await baseline(one);
  await grade(one);
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    for (let pair = 0; pair < 3; pair++) {
      runs.baseline.push(await baseline(one));
      runs.grade.push(await grade(one));
    }
    saved.push(...(await saves(one, 6)));
    const [first, again] = await verify(many, 200);
    runs.class.push(first);
    runs.again.push(again);
  }
  if (!quick) sizes = [(await verify(many, 100))[0], (await verify(many, 1000))[0]];
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}

const time = (name: keyof typeof runs): number => median(runs[name].map((run) => run.milliseconds));
const ms = (value: number): string => `${Math.round(value).toLocaleString("en")} ms`;
const mb = (value: number): string => `${Math.round(value)} MB`;
const base = time("baseline");
const peak = Math.max(...runs.grade.map(({ megabytes }) => megabytes));
const row = (work: string, measured: string, ratio: number | undefined, goal: string): void =>
  console.log(`| ${work} | ${measured} | ${ratio?.toFixed(2) ?? ""} | ${goal} |`);

console.log(`Node ${process.versions.node}, ${os.type()}, ${os.availableParallelism()} cores\n`);
console.log("| work | median | ratio | goal |\n|---|---|---|---|");
row("the baseline", ms(base), 1, "");
row("one `grade`", ms(time("grade")), time("grade") / base, "at most 0.7");
row("a save in watch mode", ms(median(saved)), median(saved) / base, "at most 0.2");
row(
  "`verify`, 200 hand-ins",
  ms(time("class")),
  (200 * base) / time("class"),
  "20 times as many a second; aim for 50",
);
row("`verify` again", ms(time("again")), time("again") / time("class"), "at most 0.1 of the first");
if (sizes !== undefined) {
  const [small, large] = sizes;
  const times = `${ms(large.milliseconds)}, ${ms(small.milliseconds)}`;
  row("1,000 against 100: time", times, large.milliseconds / small.milliseconds, "at most 11");
  const memory = `${mb(large.megabytes)}, ${mb(small.megabytes)}`;
  row(
    "1,000 against 100: memory",
    memory,
    large.megabytes / small.megabytes,
    "at most 1.5, under 1 GB",
  );
}
row("one `grade`: peak memory", mb(peak), undefined, "under 500 MB");
