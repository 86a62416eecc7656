import path from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test-support/kit-files.js";
import { runWithVitest } from "../debug/student-tests.js";
import { Meter } from "../sandbox/meter.js";
import { StudentTests } from "./student-tests.js";

const HEAD = `import { afterAll, afterEach, assert, beforeAll, beforeEach, describe, expect, it, test, vi } from "vitest"; import { double } from "./given.js"; double(1);\n`;
const REPLACEMENT = {
  file: "given.ts",
  version: (fault) => ({ double: (number) => number * (fault === "triples" ? 3 : 2) }),
};

function inSandbox(body, fault) {
  const compiled = (text) => ({
    ...transformSync(text, { loader: "ts", sourcemap: true }),
    imports: { vitest: "vitest", "./given.js": "sums/given.ts" },
  });
  const modules = { "sums/given.ts": compiled(""), "sums/my.test.ts": compiled(HEAD + body) };
  const settings = { modules, track: "sums", ownFile: "sums/my.test.ts", meter: new Meter(60) };
  return new StudentTests(settings, { ...REPLACEMENT, fault }).runAll();
}

test("the sandbox and real vitest report the same", async () => {
  const body = `
    const order = [];
    beforeAll(() => { order.push("all"); });
    describe("hooks", () => {
      beforeEach(() => { order.push("before"); return () => order.push("clean"); });
      afterEach(() => { order.push("after"); });
      it("first", () => { order.push("test"); });
    });
    test("in order", () => expect(order).toEqual(["all", "before", "test", "after", "clean"]));
    test.each([[1, 2], [2, 4]])("%i doubles to %i", (a, b) => expect(double(a)).toBe(b));
    test.for([{ a: 1 }])("$a", ({ a }) => assert.strictEqual(double(a), 2));
    test.skip("skipped", () => expect(1).toBe(2));
    test.todo("to do");
    test("skips itself", (context) => context.skip());
    test.fails("strict", () => expect({ a: undefined }).toStrictEqual({}));
    test.fails("soft", () => { expect.soft(1).toBe(2); });
    test.fails("count", () => { expect.assertions(2); expect(1).toBe(1); });
    test.fails("any count", () => { expect.hasAssertions(); });
    test.fails("class", () => expect(() => { throw new Error(); }).toThrow(RangeError));
    test.fails("rejects", () => expect(Promise.resolve()).rejects.toThrow());
    test.fails("signed zero", () => expect(-0).toBe(0));
    test("collections", () => expect([new Set([1, 2]), new Map([[1, {}]])]).toEqual([new Set([2, 1]), expect.any(Map)]));
    test("waits", () => expect(new Promise((wake) => setTimeout(wake, 5, 7))).resolves.toBeOneOf([7]));
    test("spies", () => { const spy = vi.fn(double); spy(4); expect(spy).toHaveLastReturnedWith(8); });
    test("extends", () => {
      expect.extend({ toBeEven: (got) => ({ pass: got % 2 === 0, message: () => "odd" }) });
      expect(3).not.toBeEven();
    });
    describe.concurrent("side by side", () => test.for([1, 2])("%i", async (a, { expect, annotate }) => {
      expect.assertions(1);
      await annotate("waits");
      expect(expect.getState().currentTestName).toBe("side by side > " + a);
    }));
    test("has a helper", () => vi.defineHelper((name) => expect(name).toBe("has a helper"))(expect.getState().currentTestName));
    describe("last", () => test("fails", () => expect([double(2)]).toEqual([5])));`;
  const folder = scratchFolder({ "sums/given.ts": "", "sums/my.test.ts": HEAD + body });
  const real = await runWithVitest(path.join(folder, "sums"), REPLACEMENT);
  const ours = await inSandbox(body);

  expect(real.failure).toMatchObject({
    test: "last > fails",
    message: "AssertionError: expected [ 4 ] to deeply equal [ 5 ]",
  });
  expect(real.passed).toHaveLength(19);
  expect({ ...ours, unchecked: [], failure: { ...ours.failure, place: undefined } }).toEqual(real);
  expect(ours.unchecked).toEqual(["hooks > first", "any count"]);
});

describe("a failure has the student's line", () => {
  test.each([
    ["in a test", 'test("t", () => {\nexpect(double(2)).toBe(4); });', "t"],
    [
      "after await",
      'test("t", async () => {\nawait expect(Promise.resolve(double(2))).resolves.toBe(4); });',
      "t",
    ],
    ["in a soft check", 'test("t", () => {\nexpect.soft(double(2)).toBe(4); });', "t"],
    ["in a hook", 'beforeEach(() => {\nassert(double(2) === 4); }); test("t", () => {});', "t"],
    [
      "in afterAll",
      'afterAll(() => {\nassert(double(2) === 4); }); test("t", () => {});',
      undefined,
    ],
    ["at the top", "\nexpect(double(2)).toBe(4);", undefined],
    [
      "in a timer",
      'test("t", () => new Promise((done) => setTimeout(() => {\nassert(double(2) === 4); done(); })));',
      undefined,
    ],
  ])("%s", async (_, body, name) => {
    expect((await inSandbox(body)).failure).toBeUndefined();
    expect((await inSandbox(body, "triples")).failure).toMatchObject({
      test: name,
      place: { file: "sums/my.test.ts", line: 3 },
    });
  });
});

test.each([
  'test("t", () => {\nexpect(double(2) === 4); });',
  'test("t", () =>\nexpect(double(2) === 4));',
  'test("t", () => { expect(1).toBe(1);\nexpect.soft(double(2) === 4); });',
])("an expect with no matcher has its line: %j", async (body) => {
  expect((await inSandbox(body)).noMatcher).toEqual({
    test: "t",
    place: { file: "sums/my.test.ts", line: 3 },
  });
});

test.each(["vi.useFakeTimers()", "expect(1).toMatchSnapshot()", "expect.poll(() => 1)"])(
  "%s is refused by name",
  async (call) => {
    const { failure } = await inSandbox(`test("t", () => { ${call}; });`);
    expect(failure.message).toMatch(/The grader's vitest has no [\w.]+\(\)/);
  },
);

test("chance, the clock and the state are the same in every run", async () => {
  const body = `globalThis.runs = (globalThis.runs ?? 0) + 1;
    test([runs, Math.random(), Date.now(), performance.now(), process.pid].join(), () => {});`;
  expect(await inSandbox(body, "triples")).toEqual(await inSandbox(body));
});

test("a timer that is left running does not keep the tests from ending", async () => {
  expect((await inSandbox('test("t", () => { setInterval(() => {}, 1); });')).passed).toEqual([
    "t",
  ]);
});

test("tests that have to be stopped give no report", async () => {
  await expect(inSandbox('test("t", () => process.exit(1));')).rejects.toThrow();
});
