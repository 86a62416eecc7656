// vitest's own matchers, put together as `expect`. Snapshots and polling are left out.
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  addCustomEqualityTesters,
  ChaiStyleAssertions,
  chai,
  customMatchers,
  type ExpectStatic,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  type MatchersObject,
  setState,
} from "@vitest/expect";
import { getCurrentTest, type Test } from "@vitest/runner";
import { provide } from "../host.js";
import { lacking } from "./lacking.js";

/** What vitest's plugins add to chai's assertions for their own use. */
interface Inner {
  withTest(test: unknown): Inner;
  withContext(flags: object): Inner;
}

const WITHOUT_SNAPSHOTS = "Write the value out, with toBe() or toEqual().";
const SNAPSHOT_MATCHERS = [
  "matchSnapshot",
  "toMatchSnapshot",
  "toMatchInlineSnapshot",
  "toMatchFileSnapshot",
  "toThrowErrorMatchingSnapshot",
  "toThrowErrorMatchingInlineSnapshot",
];

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) {
  chai.use(plugin);
}
for (const name of SNAPSHOT_MATCHERS) {
  const refuse = lacking(`${name}()`, WITHOUT_SNAPSHOTS);
  chai.util.addMethod(chai.Assertion.prototype, name, refuse);
}
// No diff follows the message, so the message shows the values in full.
chai.config.truncateThreshold = 160;
// Nor may the runner work one out: for two long arrays, that takes more steps than the tests have.
Object.defineProperty(Error.prototype, "showDiff", { get: () => false, set: () => undefined });

/** How often one `expect` has been called, and what a test has promised of that. */
interface Count {
  calls: number;
  promised?: { holds(): boolean; error: Error; words(): string } | undefined;
}

const counts = new WeakMap<object, Count>();
let isAsserting = false;
/** An error from each `expect` of this test that nothing has followed yet, for its line. */
const withoutMatcher = new Set<Error>();

/** Notes whether a matcher follows. */
function watched(assertion: Inner): Inner {
  const call = new Error();
  withoutMatcher.add(call);
  return new Proxy(assertion, {
    get(target, key) {
      // The runner looks for `then` on what a test returns.
      if (key !== "then") withoutMatcher.delete(call);
      return Reflect.get(target, key);
    },
  });
}

/** chai's `assert`, which is noted too when it is used. */
export const assert = new Proxy(chai.assert, {
  get(target, key) {
    isAsserting = true;
    return Reflect.get(target, key);
  },
  apply(target, self, args) {
    isAsserting = true;
    return Reflect.apply(target, self, args);
  },
});

/** An `expect` with a count of its own. Tests that run side by side each need one. */
export function createExpect(owner?: Test): ExpectStatic {
  const count: Count = { calls: 0 };
  const begin = (value: unknown, message?: string): Inner => {
    count.calls += 1;
    isAsserting = true;
    const assertion = chai.expect(value, message) as unknown as Inner;
    const test = owner ?? getCurrentTest();
    return test === undefined ? assertion : assertion.withTest(test);
  };
  const made = ((value: unknown, message?: string) =>
    watched(begin(value, message))) as unknown as ExpectStatic;
  Object.assign(made, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
    assert,
    getState: () => ({
      ...getState(made),
      assertionCalls: count.calls,
      currentTestName: (owner ?? getCurrentTest())?.fullTestName,
    }),
    setState: (state: object) => setState(state, made),
    extend: (matchers: MatchersObject) =>
      Reflect.get(chai.expect, "extend").call(chai.expect, made, matchers),
    addEqualityTesters: addCustomEqualityTesters,
    soft: (value: unknown, message?: string) =>
      watched(begin(value, message).withContext({ soft: true })),
    poll: lacking("expect.poll()", "Await the value, then check it."),
    addSnapshotSerializer: lacking("expect.addSnapshotSerializer()", WITHOUT_SNAPSHOTS),
    unreachable: (message?: string) =>
      chai.assert.fail(`expected ${message ? `"${message}" ` : ""}not to be reached`),
    assertions(wanted: number): void {
      const words = (): string =>
        `expected number of assertions to be ${wanted}, but got ${count.calls}`;
      count.promised = { holds: () => count.calls === wanted, error: new Error(), words };
    },
    hasAssertions(): void {
      const words = (): string => "expected any number of assertion, but got none";
      count.promised = { holds: () => count.calls > 0, error: new Error(), words };
    },
  });
  counts.set(made, count);
  setState({}, made);
  return made;
}

export const expect = createExpect();
provide({ [GLOBAL_EXPECT]: expect });
expect.extend(customMatchers);

export function startCounting(): void {
  Object.assign(counts.get(expect) as Count, { calls: 0, promised: undefined });
  isAsserting = false;
  withoutMatcher.clear();
}

export function hasAsserted(): boolean {
  return isAsserting;
}

/** The stack at this test's first `expect` that got no matcher. */
export function stackWithoutMatcher(): string | undefined {
  const [first] = withoutMatcher;
  return first?.stack;
}

/** Holds a test to its `expect.assertions()` or `expect.hasAssertions()`. */
export function checkCount(used: ExpectStatic = expect): void {
  const promised = counts.get(used)?.promised;
  if (promised === undefined || promised.holds()) return;
  throw Object.assign(promised.error, { message: promised.words() });
}
