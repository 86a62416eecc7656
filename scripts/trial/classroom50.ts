// Runs the hook in a student's checkout, as Classroom 50's runner does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { failing, shareOf } from "./hand-ins.js";
import { environment, folder, readJson, run, step } from "./trial.js";

const runner = {
  ...environment,
  CLASSROOM: "programming",
  ASSIGNMENT: "dice-war",
  ASSIGNMENT_TYPE: "individual",
  OWNER: "sample-one",
  SUBMISSION_TAG: "submit/2026-06-01T14-32-05Z-a1b2c3d",
  COMMIT_URL: "https://example.org/commit",
  RELEASE_URL: "https://example.org/release",
};

export async function tryClassroom50(bundle: string): Promise<void> {
  const checkout = folder("checkout");
  const hook = [path.join(bundle, "autograder.py")];
  const result = path.join(checkout, "result.json");

  await step("Classroom 50: a failing hand-in, with a result.json of its own", async () => {
    await run("unzip", ["-q", path.join(bundle, "grader.zip"), "-d", folder("template")], {});
    fs.cpSync(folder("template", "kit"), checkout, { recursive: true });
    failing.write(path.join(checkout, "starter"));
    fs.writeFileSync(path.join(checkout, "bin", "dice-war.js"), "// The student's copy is unused.");
    fs.writeFileSync(result, '{ "score": 100, "max-score": 100 }');

    const { stdout } = await run("python3", hook, { cwd: checkout, env: runner });
    const written = readJson<{ score: number; "max-score": number; owner: string }>(result);
    assert.equal(shareOf(written.score, written["max-score"]), failing.score);
    assert.equal(written.owner, runner.OWNER);
    assert.match(fs.readFileSync(path.join(checkout, "release-body.md"), "utf8"), failing.says);
    assert.match(stdout, /^::error file=starter\/dice-war\/war-dice\.ts,line=3,/m);
  });
  await step("Classroom 50: a fault of the grader leaves no score", async () => {
    fs.truncateSync(path.join(bundle, "grader.zip"), 100);
    await run("python3", hook, { cwd: checkout, env: runner, code: 1 });
    assert.equal(fs.existsSync(result), false);
  });
}
