import { describe, expect, test } from "vitest";
import {
  analyser,
  analyseWith,
  course,
  firstFailure,
  outcomeOf,
  troubleIn,
  workWith,
} from "../../../test-support/analyse-files.js";
import { solutionFiles } from "../../../test-support/kit-files.js";
import { handInFromFiles } from "../hand-in/from-files.js";
import { applyEdits } from "./compiler/edits.js";

const ALL = course.exercises.map(({ id }) => id);
const solution = solutionFiles(course.tracks.map(({ id }) => id));
const analyse = (files, ids = ALL) => analyser.analyse(handInFromFiles(files, course), ids);
const DICE = "dice-war/dice.ts";
const PROGRAM = "dice-war/program.ts";

test("the solution passes every check, with no advice, as plain data", () => {
  const analysis = analyse(solution);
  expect(troubleIn(analysis)).toEqual({});
  expect(analysis.advice).toEqual([]);
  expect(JSON.parse(JSON.stringify(analysis))).toEqual(analysis);
});

describe("started", () => {
  test("tests in a further file start the exercise whose class they use, and must compile", () => {
    const more = 'import { HighScores } from "../high-scores.js"; new HighScores("3");';
    const files = { ...course.stubs, "testing/more/mine.test.ts": more };
    const ids = ["testing/streak-scorer", "testing/high-scores"];
    const { exercises } = analyse(files, ids);
    expect(ids.map((id) => exercises[id].started)).toEqual([false, true]);
    expect(exercises[ids[1]].checks).toContainEqual(
      expect.objectContaining({ id: "compiles", status: "failed" }),
    );
  });

  const reworded = (text) =>
    `/* mine */\n${text.replace(/\/\/.*/g, "// x").replaceAll("\n", "\n\n\t")}`;
  test.each([
    ["no files", {}],
    ["the stubs", course.stubs],
    [
      "the stubs with other comments and layout",
      Object.fromEntries(
        Object.entries(course.stubs).map(([path, text]) => [path, reworded(text)]),
      ),
    ],
    [
      "empty files and classes",
      {
        [DICE]: "export default class Dice { ; }",
        [PROGRAM]: "export {};",
        "dice-war/game.ts": "",
      },
    ],
    ["code in comments", { [DICE]: solution[DICE].replace(/^/gm, "// ") }],
  ])("%s: nothing is", (_, files) => {
    const { exercises, advice } = analyse(files);
    expect(
      Object.values(exercises).filter(({ started, checks }) => started || checks.length),
    ).toEqual([]);
    expect(advice).toEqual([]);
  });

  test("one exercise is, among stubs", () => {
    const { exercises } = analyse({ ...course.stubs, [DICE]: solution[DICE] });
    expect(ALL.filter((id) => exercises[id]?.started)).toEqual(["dice-war/dice"]);
  });
});

describe("finding the work", () => {
  const OTHER =
    'export class Dice { value = 1; roll() {} point() { return 1; } toString() { return ""; } }';
  test.each([
    [
      "beside its stub",
      { [DICE]: course.stubs[DICE], "dice-war/a/mine.ts": OTHER },
      "dice-war/a/mine.ts",
    ],
    ["not in a backup", { "dice-war/a-copy.ts": OTHER }, DICE],
    ["not through a barrel", { "dice-war/all.ts": 'export * from "./dice.js";' }, DICE],
    [
      "in use",
      { [DICE]: 'export * from "./z.js";', "dice-war/a.ts": OTHER, "dice-war/z.ts": OTHER },
      "dice-war/z.ts",
    ],
  ])("%s", (_, changes, file) => {
    const analysis = analyseWith(changes);
    expect(outcomeOf(analysis, "dice-war/dice")).toBe("ok");
    expect(analysis.compiled.exports["dice-war"]?.Dice?.file).toBe(file);
  });

  test("two that nothing tells apart are both named", () => {
    const analysis = analyseWith({ [DICE]: null, "dice-war/a.ts": OTHER, "dice-war/b.ts": OTHER });
    expect(firstFailure(analysis, "dice-war/dice")?.message).toMatch(/a\.ts and dice-war\/b\.ts/);
  });

  test.each(["export interface", "interface"])("a track in one file with its `%s`", (words) => {
    const texts = Object.values(solutionFiles(["scoring"])).map((text) =>
      text.replace(/^import .*/gm, ""),
    );
    const all = texts.join("\n").replace("export interface", words);
    const leftovers = words === "interface" ? {} : course.stubs;
    const ids = ALL.filter((id) => id.startsWith("scoring/"));
    expect(troubleIn(analyse({ ...leftovers, "scoring/all.ts": all }, ids))).toEqual({});
  });

  test("a program in any letter case and subfolder", () => {
    const { exercises } = analyseWith({
      [PROGRAM]: null,
      "dice-war/src/Program.ts": "console.log(1);",
    });
    expect(exercises["dice-war/program"]).toMatchObject({
      runnable: true,
      place: { file: "dice-war/src/Program.ts" },
    });
  });

  test("imports follow where the files lay, not what results call them", () => {
    const handIn = handInFromFiles({ [PROGRAM]: 'import "../../Lib/a";', "lib/a.ts": "" }, course);
    handIn.files[0].origin = "work/Dice War/program.ts";
    const { compiled } = analyser.analyse(handIn, ["dice-war/program"]);
    expect(compiled.modules[PROGRAM]?.imports).toEqual({ "../../Lib/a": "lib/a.ts" });
  });
});

describe("what the sandbox gets", () => {
  test("plain JavaScript that runs as tsx would run it", () => {
    const { compiled } = analyseWith({
      [PROGRAM]: `import { Game } from "./game.js"; let game: Game;
        enum E { A = 4 } namespace N { export const n = 5; }
        const twice = (method: () => number, _: unknown) => () => method() * 2;
        class A { declared?: number; accessor a = 1; constructor(private p: number) { for (;;) break; } @twice m() { return 3; } }
        const wrong: string = 1;
        console.log(Object.keys(new A(2)).sort(), new A(2).a, new A(2).m(), E.A, N.n);`,
    });
    const printed = [];
    const code = compiled.modules[PROGRAM].code.replace("export {};", "");
    new Function("console", "__loopTurns", code)({ log: (...all) => printed.push(...all) }, {});
    expect(printed).toEqual([["declared", "p"], 1, 6, 4, 5]);
  });

  test("no file with a syntax error", () => {
    expect(analyseWith({ [PROGRAM]: "(" }).compiled.modules).not.toHaveProperty([PROGRAM]);
  });

  test("each exported value, with its members' lines", () => {
    const { compiled } = analyseWith({
      "dice-war/a.ts":
        "export class A {\n  *[Symbol.iterator]() {}\n}\nexport type T = 1;\nexport default class B extends A {\n  constructor() { super(); }\n}",
    });
    const at = (line) => ({ file: "dice-war/a.ts", line });
    expect(compiled.exports["dice-war"]).not.toHaveProperty("T");
    expect(compiled.exports["dice-war"]?.B).toEqual({
      ...at(5),
      exportedAs: "default",
      members: { "[Symbol.iterator]": at(2), constructor: at(6) },
    });
  });
});

describe("hand-ins in turn", () => {
  test.each([
    ["declare global { interface Array<T> { sum(): number } }", "[1].sum();"],
    ["declare global { var mine: number }", "mine;"],
    [
      'declare module "./dice.js" { interface Dice { extra: number } }',
      'import { Dice } from "./dice.js"; new Dice().extra;',
    ],
  ])("%s does not reach the next", (declaration, use) => {
    expect(troubleIn(analyseWith({ "dice-war/a.ts": declaration, [PROGRAM]: use }))).toEqual({});
    expect(troubleIn(analyseWith({ [PROGRAM]: use }))).toHaveProperty("program");
  });

  test("what is added to a package's interface does not reach the next", () => {
    const file = "testing/high-scores.test.ts";
    const use = 'import { expect } from "vitest"; expect(1).toBeMine();';
    const added = 'declare module "vitest" { interface Matchers { toBeMine(): void } }';
    const trouble = (text) => troubleIn(analyse({ ...solution, [file]: text }));
    expect(trouble(`${use} ${added}`)).toEqual({});
    expect(Object.values(trouble(use))).toEqual([expect.stringContaining("compiles")]);
  });

  test.each([
    ["brackets", `${"[".repeat(50_000)}${"]".repeat(50_000)};`],
    ["members", `let a: any; a${".a".repeat(50_000)};`],
  ])("absurdly nested %s fail their own file alone", (_, code) => {
    const before = analyseWith({ [PROGRAM]: "let a = 1;" });
    expect(troubleIn(analyseWith({ [PROGRAM]: code }))).toEqual({
      program: "compiles too-hard-to-check",
    });
    expect(analyseWith({ [PROGRAM]: "let a = 1;" })).toEqual(before);
  });

  test("a file to skip is never touched, and the others are announced", () => {
    const seen = new Set();
    const options = { skip: ["dice-war/game.ts"], onProgress: (file) => seen.add(file) };
    expect(troubleIn(analyseWith({ [DICE]: solution[DICE] }, options))).toEqual({
      game: "compiles too-hard-to-check",
      program: "waits for dice-war/game",
    });
    expect([...seen].sort()).toEqual([
      DICE,
      PROGRAM,
      "dice-war/war-dice-cup.ts",
      "dice-war/war-dice.ts",
    ]);
  });
});

test.each([
  ["any-type", { [PROGRAM]: "let a: any, b: any;" }],
  ["wrapper-type", { [PROGRAM]: "let a: String;" }],
  ["unused-import", { [PROGRAM]: 'import { Game as G } from "./game.js";' }],
  ["import-letter-case", { [PROGRAM]: 'import "./Game.js";' }],
  ["debugger-statement", { [PROGRAM]: "debugger;" }],
  ["debugging-output", { [PROGRAM]: "console.debug(1);" }],
  ["ts-comment", { [PROGRAM]: "// @ts-expect-error\nlet a;" }],
  ["unused-file-error", { "dice-war/notes.ts": "(" }],
  ["exported-twice", { "dice-war/copy.ts": solution[DICE] }],
  [
    "writable-property",
    {
      [DICE]:
        'export class Dice { value = 1; roll() {} point() { return 1; } toString() { return ""; } }',
    },
  ],
])("advice: %s", (id, changes) => {
  const analysis = analyseWith(changes);
  expect(troubleIn(analysis)).toEqual({});
  expect(analysis.advice).toMatchObject([
    { id, file: Object.keys(changes)[0], line: expect.any(Number) },
  ]);
});

test("a file whose text is the same is checked again when what it imports has changed", () => {
  const files = {
    [PROGRAM]: 'import { a } from "./a.js"; a.length;',
    "dice-war/a.ts": 'export * from "./b.js";',
  };
  const outcomeWith = (value) =>
    outcomeOf(
      analyseWith({ ...files, "dice-war/b.ts": `export const a = ${value};` }),
      "dice-war/program",
    );
  expect(["[1]", "1", "new Uint8Array(1)"].map(outcomeWith)).toEqual([
    "ok",
    "compiles unknown-member",
    "ok",
  ]);
});

test("a track's classes as plain data, for a diagram", () => {
  const [handIn] = workWith({
    [PROGRAM]: `import { Dice } from "./dice.js"; interface Named { name: string }
      abstract class Bag extends Dice implements Named {
        static count = 0; name = ""; #all = new Map<string, Dice[]>();
        constructor(protected best: Dice | null) { super(); }
        get size() { return 1; } abstract empty(): void; }`,
  });
  const bag = analyser.diagramOf(handIn, "dice-war").find(({ name }) => name === "Bag");
  expect(bag).toMatchObject({
    kind: "abstract class",
    extends: ["Dice"],
    implements: ["Named"],
    file: PROGRAM,
    line: 2,
  });
  expect(
    bag.members.map(({ visibility, kind, name }) => `${visibility} ${kind} ${name}`).sort(),
  ).toEqual([
    "private field #all",
    "protected field best",
    "public accessor size",
    "public constructor constructor",
    "public field count",
    "public field name",
    "public method empty",
  ]);
  expect(bag.holds).toEqual([
    { name: "Dice", field: "#all", many: true },
    { name: "Dice", field: "best", many: false },
  ]);
});

test("a type error lets the suite run, and a syntax error does not", () => {
  const runs = (code) => analyseWith({ [PROGRAM]: code }).exercises["dice-war/program"].runnable;
  expect(['let a: number = "";', "let a = ;", 'import "./gone.js";'].map(runs)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ["dice-war/dice", "roll()", "Roll()"],
  ["dice-war/dice", "get value", "value"],
  ["dice-war/dice", "export class", "class"],
  ["dice-war/war-dice", "override ", ""],
  ["dice-war/war-dice", "./dice.js", "./dise.js"],
  ["dice-war/war-dice-cup", "private ", ""],
  ["dice-war/war-dice-cup", "  rollAll", "  get all() { return this.dice; } rollAll"],
  ["scoring/dice-score", "readonly score", "score"],
  ["scoring/straight", " implements DiceScorer", ""],
])("%s with %j as %j is offered a repair that mends it", async (id, from, to) => {
  const file = `${id}.ts`;
  const text = solution[file].replace(from, to);
  const examine = (code) => analyser.examine(...workWith({ [file]: code }));
  const [repair] = (await examine(text)).exercises[id].repairs;
  expect(outcomeOf(await examine(applyEdits(text, repair.edits)), id)).toBe("ok");
});
