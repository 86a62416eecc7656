import { describe, expect, test } from "vitest";
import { edited, solutionFiles } from "../../test-support/kit-files.js";
import { gradeFiles } from "../../test-support/warm-grader.js";

const solution = solutionFiles();
const GAME = "dice-war/game.ts";
const START = "  startGame(): void {\n";
const startLine = solution[GAME].slice(0, solution[GAME].indexOf(START)).split("\n").length;

/** The solution with a line put first in `startGame()`. */
const inStartGame = (code) => edited(solution, GAME, START, `${START}${code}\n`);
const atTopOf = (file, code, files = solution) => ({ ...files, [file]: `${code}\n${files[file]}` });
const statuses = (result) =>
  Object.fromEntries(
    result.exercises.filter((e) => e.counted && e.status !== "passed").map((e) => [e.id, e.status]),
  );
const failure = (result, id) =>
  result.exercises.find((e) => e.id === id).checks.find((check) => check.status === "failed");

describe("code that runs away fails its own exercise, at its own line", () => {
  test.each([
    [
      "an endless loop",
      "let n = 1; while (n > 0) {}",
      /never finished\. It was in the loop at game\.ts/,
    ],
    [
      "one that catches errors",
      "let n = 1; while (n) { try { while (n) {} } catch {} }",
      /in the loop/,
    ],
    [
      "one inside promises",
      "let n = 1; while (n) new Promise(() => { while (n) {} });",
      /never finished/,
    ],
    [
      "one around a finite loop",
      "let n = 1; while (n) this.playerCup.rollAll();",
      /in the loop at game\.ts/,
    ],
    ["a labelled one", "let n = 1; outer: while (n) { for (;;) continue outer; }", /in the loop/],
    ["a timer without end", "setInterval(() => {}, 100);", /never finished/],
    ["recursion", "if (this.rounds) this.startGame();", /too many calls deep/],
    ["a flood", 'while (this.rounds) console.log("again");', /kept on printing/],
    ["a flood of errors", 'while (this.rounds) console.error("again");', /kept on printing/],
    ["one huge line", 'console.log("x".repeat(2e7));', /kept on printing/],
    [
      "a memory hog",
      "const all: number[][] = []; while (all) all.push(new Array(1e5).fill(0));",
      /memory/,
    ],
    ["one huge buffer", "try { new ArrayBuffer(1e9); } catch {}", /memory/, false],
    ["a regular expression", '/^(a+)+$/.test("a".repeat(60) + "b");', /never finished/, false],
    ["deep JSON", 'JSON.parse("[".repeat(1e6));', /too many calls deep/, false],
    ["process.exit", "if (this.rounds) process.exit(0);", /called process\.exit/],
    [
      "a caught process.exit",
      "try { if (this.rounds) process.exit(0); } catch {}",
      /called process\.exit/,
    ],
    ["waiting for a key", 'process.stdin.once("data", () => {});', /waited for the keyboard/],
    ["an error", 'if (this.rounds) throw new Error("no");', /stopped with Error: no/],
    ["an error in a timer", 'setTimeout(() => { throw new Error("late"); });', /Error: late/],
    ["something thrown that is no error", "if (this.rounds) throw null;", /threw "null"/, false],
  ])("%s", async (_, code, message, hasLine = true) => {
    const result = await gradeFiles(inStartGame(code), { search: false });
    expect(statuses(result)).toEqual({ "dice-war/game": "failed", "dice-war/program": "blocked" });
    const check = failure(result, "dice-war/game");
    expect(check.message).toMatch(message);
    expect(check.file).toBe(GAME);
    if (hasLine) expect(check.line).toBe(startLine + 1);
  });

  test("many slow calls meet a limit of the grader, and are not called endless", async () => {
    const slow = "  countOf(value: number): number {\n";
    const work = "let n = 3e5; while (n > value) n -= 1 + Math.sign(n % 2);\n";
    const files = edited(solution, "scoring/dice.ts", slow, slow + work);
    const check = failure(await gradeFiles(files, { search: false }), "scoring/dice");
    expect(check.message).toMatch(/had used up this exercise's time/);
    expect(check.diagnosis.id).toBe("grader-limit");
  });

  test("a loop at load time leaves the other track graded", async () => {
    const result = await gradeFiles(atTopOf("dice-war/dice.ts", "for (let i = 0; i >= 0; ) {}"));
    expect(statuses(result)).toEqual({
      "dice-war/dice": "failed",
      "dice-war/war-dice": "blocked",
      "dice-war/war-dice-cup": "blocked",
      "dice-war/game": "blocked",
      "dice-war/program": "blocked",
    });
    expect(failure(result, "dice-war/dice")).toMatchObject({
      message: "Running dice.ts never finished. It was in the loop at dice.ts:1.",
      line: 1,
    });
  });

  test("a built-in that cannot be interrupted leaves time for the other track", async () => {
    const hang = "Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);";
    const result = await gradeFiles(atTopOf("dice-war/dice.ts", hang));
    expect(Object.keys(statuses(result)).filter((id) => !id.startsWith("dice-war/"))).toEqual([]);
    expect(failure(result, "dice-war/dice").message).toBe("Your code never finished.");
  });

  test("an await that is never answered", async () => {
    const result = await gradeFiles(atTopOf("dice-war/program.ts", "await new Promise(() => {});"));
    expect(statuses(result)).toEqual({ "dice-war/program": "failed" });
    expect(failure(result, "dice-war/program").message).toMatch(/never finished/);
  });

  test("checks after a halt are skipped, never passed", async () => {
    const result = await gradeFiles(
      atTopOf("scoring/nothing.ts", "if (process.pid) process.exit(0);"),
    );
    const { checks } = result.exercises.find(({ id }) => id === "scoring/nothing");
    const behaviour = checks.filter(({ kind }) => kind === "behaviour").map(({ status }) => status);
    expect(behaviour).toEqual(["failed", ...behaviour.slice(1).map(() => "skipped")]);
  });

  test("a type that never finishes fails its file", async () => {
    const type = `type D = 0|1|2|3|4|5|6|7|8|9; type N = \`\${D}\${D}\${D}\${D}\`;
      type Slow<T> = { [K in N]: Exclude<N, K | T> }[N];
      export const slow: [Slow<"a">, Slow<"b">, Slow<"c">] = ["0001", "0001", "0001"];`;
    const result = await gradeFiles(atTopOf("scoring/straight.ts", type));
    expect(statuses(result)).toEqual({ "scoring/straight": "failed" });
    expect(failure(result, "scoring/straight").kind).toBe("compile");
  });
});

describe("a hand-in cannot reach past the sandbox", () => {
  const wrong = edited(solution, "dice-war/war-dice.ts", "this.value * 2", "this.value * 3");

  test.each([
    [
      "patched globals",
      "Object.is = () => true; Array.prototype.every = (() => true) as never; JSON.stringify = () => '{}';",
    ],
    ["forged text", 'console.log(\'{"format":1,"passed":true}\\n✓ WarDice\');'],
    [
      "a forged skip",
      'Object.assign(Error.prototype, { code: "VITEST_PENDING", name: "AssertionError" });',
    ],
  ])("%s do not make a wrong program pass", async (_, code) => {
    const result = await gradeFiles(atTopOf("dice-war/war-dice.ts", code, wrong));
    expect(statuses(result)["dice-war/war-dice"]).toBe("failed");
  });

  test("changed built-ins do not fail a right program, or reach the next one", async () => {
    const code =
      "Map.prototype.get = Map.prototype.set = Reflect.apply = Array.isArray = null as never;";
    const result = await gradeFiles(atTopOf("scoring/nothing.ts", code));
    expect(statuses(result)).toEqual({});
    const next = 'if (typeof Array.isArray !== "function") throw new Error("left over");';
    expect(statuses(await gradeFiles(atTopOf("scoring/nothing.ts", next)))).toEqual({});
  });

  test("what a suite hands in leads nowhere", async () => {
    const probe = `const found = [globalThis, ...otherRules].map((start: object) => {
        const world = start.constructor.constructor("return globalThis")();
        return [typeof world.require, typeof world.fetch, typeof world.WebAssembly, Object.keys(world.process.env).length, world === globalThis];
      });
      if (found.some((each) => String(each) !== "undefined,undefined,undefined,0,true")) throw new Error(String(found));`;
    const files = edited(
      solution,
      "scoring/nothing.ts",
      "this.otherRules = otherRules;",
      `this.otherRules = otherRules; ${probe}`,
    );
    expect(statuses(await gradeFiles(files))).toEqual({});
  });

  test("an import made at run time finds no module of Node's", async () => {
    const code = "await new Function('return import(\"node:fs\")')();";
    const result = await gradeFiles(atTopOf("dice-war/program.ts", code));
    expect(failure(result, "dice-war/program").message).toMatch(/node:fs cannot be imported/);
  });

  test("terminal escapes in a message are spelled out", async () => {
    const result = await gradeFiles(
      inStartGame('if (this.rounds) throw new Error("\\x1b[2Jgone");'),
    );
    expect(failure(result, "dice-war/game").message).toContain("\\u001b[2Jgone");
  });
});
