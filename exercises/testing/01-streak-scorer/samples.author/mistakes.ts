import { samples } from "dice-war/authoring";
import { SLY, testFile } from "../../samples.author.js";

const LONG = "expect(new StreakScorer(3, 10).score(5)).toBe(50);";
const OTHER = "expect(new StreakScorer(1, 25).score(2)).toBe(50);";
const THROWS = "expect(() => new StreakScorer(3, 10).score(wins)).toThrow(RangeError);";
const FIRST = 'test("every win';

const untested = (title: string, check: string, ...edits: [string, string][]) => ({
  title,
  check,
  diagnosis: `untested-${check}`,
  edits,
});
const rejected = (title: string, diagnosis: string, ...edits: [string, string][]) => ({
  title,
  check: "accepts-correct",
  diagnosis,
  edits,
});
const alone = (body: string) => testFile("streak-scorer", "StreakScorer", body);

export default samples({
  mistakes: [
    {
      title: "No test",
      check: "has-tests",
      diagnosis: "no-tests",
      ...alone("new StreakScorer(1, 1);"),
    },
    {
      title: "Uses describe without importing it",
      check: "compiles",
      diagnosis: "missing-import",
      edits: [[FIRST, `describe("scorer", () => {});\n${FIRST}`]],
    },
    {
      title: "Only todos and skips",
      check: "has-tests",
      diagnosis: "tests-skipped",
      ...alone('test.todo("a"); test.skip("b", () => expect(StreakScorer).toBe(1));'),
    },
    {
      title: "Tests a copy of the class",
      check: "has-tests",
      diagnosis: "tests-miss-given-file",
      edits: [["./streak-scorer.js", "./mine.js"]],
      files: {
        "testing/mine.ts":
          "export class StreakScorer { constructor(a: number, b: number) {} score(wins: number) { return 0; } }",
      },
    },
    {
      title: "A test that never ends",
      check: "has-tests",
      diagnosis: "endless-loop",
      edits: [[LONG, "for (let wins = 5; wins > 0; ) {}"]],
    },
    rejected("Miscounts", "test-expects-wrong", [LONG, LONG.replace("50", "30")]),
    rejected("Always fails", "test-expects-wrong", [LONG, "expect(true).toBe(false);"]),
    rejected("Reads a private field", "test-expects-wrong", [
      LONG,
      'expect(new StreakScorer(3, 10)["minimum"]).toBe(3);',
    ]),
    rejected("Reads the source", "test-knows-too-much", [
      LONG,
      'expect(String(StreakScorer)).toContain("pointsPerWin");',
    ]),
    rejected("Expects the error's wording", "test-reads-error-text", [
      "toThrow(RangeError)",
      'toThrow("A streak cannot have")',
    ]),
    rejected("Calls before expect", "test-lets-error-out", ["expect(() => new", "expect(new"]),
    rejected("Gives not.toThrow a number", "test-throws-needs-function", [
      "score(0)).toBe(0)",
      "score(0)).toThrow()",
    ]),
    rejected("Takes a snapshot", "test-uses-what-is-lacking", [
      "toBe(1000)",
      "toMatchInlineSnapshot(`1000`)",
    ]),
    {
      title: "Throws outside the tests",
      check: "accepts-correct",
      edits: [[FIRST, `JSON.parse("{");\n${FIRST}`]],
    },
    {
      title: "Asserts nothing",
      check: "pays-once",
      diagnosis: "test-asserts-nothing",
      ...alone('test("runs", () => { console.log(new StreakScorer(3, 10).score(5)); });'),
    },
    {
      title: "Has no matcher",
      check: "pays-once",
      diagnosis: "test-has-no-matcher",
      ...alone('test("pays", () => { expect(new StreakScorer(3, 10).score(5) == 50); });'),
    },
    {
      title: "Leaves an only behind",
      check: "ignores-minimum",
      diagnosis: "tests-skipped",
      edits: [[FIRST, 'test.only("every win']],
    },
    {
      ...untested("Loose expectations", "pays-once"),
      ...alone('test("pays", () => expect(new StreakScorer(3, 10).score(5)).toBeTruthy());'),
    },
    {
      ...untested("Exact only at the ceiling", "pays-once"),
      ...alone('test("pays", () => expect(new StreakScorer(3, 10).score(500)).toBe(1000));'),
    },
    {
      ...untested("Only the edge", "pays-minimum-only"),
      ...alone('test("pays", () => expect(new StreakScorer(3, 10).score(3)).toBe(30));'),
    },
    untested("No short streak", "ignores-minimum", ["10).score(2)", "10).score(0)"]),
    untested("Far below the edge", "minimum-too-low", ["10).score(2)", "10).score(1)"]),
    untested("Never on the edge", "minimum-too-high", ["score(3)).toBe(30)", "score(4)).toBe(40)"]),
    untested("One minimum", "fixed-minimum", [
      OTHER,
      "expect(new StreakScorer(3, 25).score(4)).toBe(100);",
    ]),
    untested("One rate", "fixed-points", [
      OTHER,
      "expect(new StreakScorer(1, 10).score(2)).toBe(20);",
    ]),
    untested("Stops at the ceiling", "no-ceiling", ["score(101)", "score(100)"]),
    untested("Only bounds the ceiling", "ceiling-too-low", [
      "toBe(1000)",
      "toBeLessThanOrEqual(1000)",
    ]),
    untested("One number that is wrong in two ways", "accepts-negative", ["[-1, 3.5]", "[-1.5]"]),
    untested("Never calls toThrow", "accepts-negative", [
      THROWS,
      THROWS.replace("(RangeError)", ""),
    ]),
    untested("No fraction", "accepts-fraction", ["[-1, 3.5]", "[-1]"]),
    untested("Any error will do", "wrong-error", ["toThrow(RangeError)", "toThrow()"]),
    untested("Never 0", "refuses-zero", ["score(0)", "score(1)"]),
    {
      title: "Hangs on the faulty versions",
      check: "pays-once",
      diagnosis: "endless-loop",
      ...alone(
        'test("waits", () => { const got = new StreakScorer(3, 10).score(5); while (got !== 50) {} });',
      ),
    },
    ...SLY.map(({ title, body }) => ({ title, check: "pays-once", ...alone(body) })),
  ],
});
