import { samples } from "dice-war/authoring";
import { testFile } from "../../samples.author.js";

const FIRST = 'first", () => {\n  expect(table.names()).toEqual(["Bob", "Ann"]);';
const TIE = 'table.add("Amy", 20);\n  expect(table.names()).toEqual(["Bob", "Ann", "Amy"]);';
const IMPROVES = 'table.add("Ann", 40);\n    expect(table.names()).toEqual(["Ann", "Bob", "Cy"]);';
const DROPS = `expect(table.add("Di", 25)).toBe(true);
    expect(table.names()).toEqual(["Bob", "Di", "Ann"]);
    expect(table.pointsOf("Cy")).toBeUndefined();`;
const NOTHING = "expect(table).toBeDefined();";

const untested = (title: string, check: string, ...edits: [string, string][]) => ({
  title,
  check,
  diagnosis: `untested-${check}`,
  edits,
});
const alone = (body: string) => testFile("high-scores", "HighScores", body);

export default samples({
  mistakes: [
    {
      title: "Skips everything",
      check: "has-tests",
      diagnosis: "tests-skipped",
      ...alone('describe.skip("all", () => { it("makes", () => { new HighScores(1); }); });'),
    },
    {
      title: "toBe on an array",
      check: "accepts-correct",
      diagnosis: "test-compares-identity",
      edits: [[FIRST, FIRST.replace("toEqual", "toBe")]],
    },
    {
      title: "One table for all tests",
      check: "accepts-correct",
      diagnosis: "test-expects-wrong",
      edits: [["table = new HighScores(3);", "table ??= new HighScores(3);"]],
    },
    {
      title: "Compares the insides of two tables",
      check: "accepts-correct",
      diagnosis: "test-knows-too-much",
      edits: [[FIRST, `${FIRST} expect(table).toEqual(new HighScores(3));`]],
    },
    {
      ...untested("Adds the best first", "never-sorts"),
      ...alone(`test("order", () => {
  const top = new HighScores(5);
  top.add("A", 2);
  top.add("B", 1);
  expect(top.names()).toEqual(["A", "B"]);
});`),
    },
    untested("No tie", "later-wins-tie", ['add("Amy", 20)', 'add("Amy", 19)']),
    untested("Tries a tie only by who drops out", "later-wins-tie", [
      TIE,
      'table.add("Amy", 20); table.add("Di", 25); expect(table.pointsOf("Amy")).toBeUndefined();',
    ]),
    untested("Names in alphabetical order", "alphabet-wins-tie", [
      TIE,
      TIE.replaceAll("Amy", "Zoe"),
    ]),
    untested("Never 0", "refuses-no-points", ['"Cy", 0)', '"Cy", 1)'], ["toBe(0)", "toBe(1)"]),
    untested("Never fills a table", "grows-past-size", [
      'describe("a full table", () => {',
      "void (() => {",
    ]),
    untested("No newcomer gets in", "closed-when-full", [DROPS, NOTHING]),
    untested("No tie with the last", "tie-gets-in", ["[5, 10]", "[5]"]),
    untested("Ignores the answer", "always-says-true", [
      'expect(table.add("Di", points)).toBe(false);',
      'table.add("Di", points);',
    ]),
    untested(
      "Checks the answer only where it is false",
      "always-says-false",
      ['expect(table.add("Cy", 0)).toBe(true);', 'table.add("Cy", 0);'],
      ['expect(table.add("Di", 25)).toBe(true);', 'table.add("Di", 25);'],
    ),
    untested("Asks for a stranger", "remembers-dropped", ['"Cy")).toBeUnd', '"Nobody")).toBeUnd']),
    untested("Takes 0 for undefined", "stranger-has-zero", ["toBeUndefined()", "toBeFalsy()"]),
    untested("Nobody improves", "lists-twice", [IMPROVES, NOTHING]),
    untested("Improves without passing", "stays-in-place", [
      IMPROVES,
      'table.add("Ann", 21); expect(table.names()).toEqual(["Bob", "Ann", "Cy"]);',
    ]),
    untested("Improves in a table with room", "drops-on-improvement", [
      IMPROVES,
      `const top = new HighScores(5);
    top.add("A", 1); top.add("B", 2); top.add("A", 3);
    expect(top.names()).toEqual(["A", "B"]);`,
    ]),
    untested("Nobody does worse", "worse-replaces", ["[15, 20]", "[20]"]),
    untested("Nobody does the same", "same-replaces", ["[15, 20]", "[15]"]),
    untested(
      "Trusts a refusal",
      "refuses-but-takes",
      ['false);\n    expect(table.names()).toEqual(["Bob", "Ann", "Cy"]);', "false);"],
      ['expect(table.pointsOf("Ann")).toBe(20);', ""],
    ),
    untested("Changes a copy of the list", "hands-out-list", [
      "table.names().pop();",
      "[...table.names()].pop();",
    ]),
    untested("One table at a time", "shares-players", ['new HighScores(3).add("Cy", 50);', ""]),
  ],
});
