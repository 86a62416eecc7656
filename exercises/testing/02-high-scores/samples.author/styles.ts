import { samples } from "dice-war/authoring";
import { testFile } from "../../samples.author.js";

const alone = (body: string) => testFile("high-scores", "HighScores", body);

export default samples({
  styles: [
    {
      title: "One long story",
      ...alone(`it("goes through a season", () => {
  const top = new HighScores(3);
  const other = new HighScores(1);
  const steps: [string, number, boolean, string][] = [
    ["z", 0, true, "z"], ["a", 0, true, "za"], ["m", 5, true, "mza"], ["x", 0, false, "mza"],
    ["z", 9, true, "zma"], ["z", 9, false, "zma"], ["z", 1, false, "zma"], ["x", 2, true, "zmx"],
  ];
  for (const [name, points, taken, order] of steps) {
    expect(top.add(name, points), name).toBe(taken);
    top.names().length = 0;
    expect(top.names().join("")).toBe(order);
  }
  expect(top.pointsOf("a")).not.toBeDefined();
  expect(other.names()).toHaveLength(0);
});`),
    },
    {
      title: "A fixture, a spy and asymmetric matchers",
      edits: [
        ["expect, test }", "expect, test, vi }"],
        [
          "let table: HighScores;",
          `let table: HighScores;
const withTable = test.extend<{ small: HighScores }>({
  small: async ({}, use) => { await use(new HighScores(1)); },
});
withTable("spies", ({ small }) => {
  const add = vi.spyOn(small, "add");
  small.add("Ann", 1);
  expect(add).toHaveBeenCalledExactlyOnceWith(expect.any(String), 1);
  expect(small.names()).toEqual(expect.arrayContaining([expect.stringMatching(/^A/)]));
});
test.fails("a table is no array", () => { expect(table).toBeInstanceOf(Array); });`,
        ],
      ],
    },
    {
      title: "Fixtures of every form, whose callbacks have no types",
      edits: [
        ["expect, test }", "createExpect, expect, test, vi }"],
        [
          "let table: HighScores;",
          `let table: HighScores;
const typed = test.extend<{ tools: { make(size: number): HighScores }; log: string[]; tidy: void }>({
  tools: [async ({}, use) => use({ make: (size) => new HighScores(size) }), { scope: "file" }],
  log: [],
  tidy: [async ({ log }, use) => { await use(); log.forEach((line) => line.trim()); }, { auto: true }],
});
const built = typed.extend("size", 2).extend("top", ({ tools, size }, { onCleanup }) => {
  onCleanup(() => {});
  return tools.make(size);
});
built.describe("small", () => {
  built.override("size", 1);
  built("has one place", ({ top, task }) => {
    const add = vi.spyOn(top, "add");
    for (const name of ["Ann", "Bob"]) top.add(name, 1);
    createExpect(task)(add.mock.results.map((each) => each.value)).toEqual([true, false]);
    expect(top.names().map((name) => name.length)).members([3]);
  });
});
test.extend({ one: async ({}, use) => use(1) })("is untyped", ({ one }: any) => expect(one).toBe(1));`,
        ],
      ],
    },
    {
      title: "Declares matchers and a context of its own",
      edits: [
        [
          "let table: HighScores;",
          `let table: HighScores;
interface Own<Done = unknown> { toLead(names: string[]): Done }
declare module "vitest" {
  interface Matchers<T = any> { toList(...names: string[]): T }
  interface Assertion<T = any> extends Own<T> {}
  interface AsymmetricMatchersContaining extends Own {}
  export interface TestContext { small: HighScores }
}
expect.extend({
  toList: (got: HighScores, ...names: string[]) => ({ pass: \`\${got.names()}\` === \`\${names}\`, message: () => "Others" }),
  toLead: (got: string, names: string[]) => ({ pass: got === names[0], message: () => "Behind" }),
});
beforeEach((context) => { context.small = new HighScores(1); });
test("matches", ({ small }) => {
  expect(small).toList();
  expect("Bob").toLead(table.names());
  expect([table, "Bob"]).toEqual([expect.toList("Bob", "Ann"), expect.toLead(table.names())]);
});`,
        ],
      ],
    },
    {
      title: "The given class is changed",
      files: { "testing/high-scores.ts": "export class HighScores {}" },
    },
  ],
});
