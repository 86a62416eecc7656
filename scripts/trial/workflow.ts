// Runs the grading steps of the students' workflow, as GitHub's runner does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { failing, unreadable } from "./hand-ins.js";
import { environment, folder, type Run, run, step } from "./trial.js";

interface Workflow {
  jobs: { grade: { steps: { name?: string; run?: string }[] } };
}

/** `kit` is a students' kit with its packages installed. */
export async function tryWorkflow(kit: string): Promise<void> {
  const file = path.join(kit, ".github", "workflows", "grade.yml");
  const { steps } = (parse(fs.readFileSync(file, "utf8")) as Workflow).jobs.grade;
  const summary = path.join(folder("runner"), "summary.md");
  const starter = path.join(kit, "starter");
  const runStep = (name: string, code: number): Promise<Run> => {
    const script = steps.find((each) => each.name === name)?.run;
    assert.ok(script, `The workflow has no step called ${name}.`);
    const env = { ...environment, GITHUB_STEP_SUMMARY: summary };
    return run("bash", ["-e", "-c", script], { cwd: kit, env, code });
  };

  await step("GitHub Actions: a failing push gets a summary and an annotation", async () => {
    failing.write(starter);
    await runStep("Write the summary", 0);
    assert.match(fs.readFileSync(summary, "utf8"), failing.says);
    const { stdout } = await runStep("Grade", 1);
    assert.match(stdout, /^::error file=starter\/dice-war\/war-dice\.ts,line=3,/m);
  });
  await step("GitHub Actions: an unreadable push is called so", async () => {
    fs.rmSync(starter, { recursive: true });
    unreadable.write(starter);
    await runStep("Write the summary", 2);
    assert.match(fs.readFileSync(summary, "utf8"), unreadable.says);
  });
}
