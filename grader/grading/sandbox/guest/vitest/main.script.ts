// Adds the package "vitest" to a sandbox that is to run a student's tests. No other sandbox has it.
import "./surroundings.js";
import { chai } from "@vitest/expect";
import * as runner from "@vitest/runner";
import * as spy from "@vitest/spy";
import { PACKAGES_KEY, TEST_RUNNER } from "../../protocol.js";
import { assert, createExpect, expect } from "./expect.js";
import { lacking, orLacking } from "./lacking.js";
import { runFile } from "./run-file.js";

const { fn, spyOn, isMockFunction, clearAllMocks, resetAllMocks, restoreAllMocks } = spy;
const same = (value: unknown): unknown => value;
const vi = orLacking(
  "vi",
  {
    fn,
    spyOn,
    isMockFunction,
    clearAllMocks,
    resetAllMocks,
    restoreAllMocks,
    mocked: same,
    defineHelper: same,
  },
  "It has vi.fn() and vi.spyOn().",
);
const TYPES = "The compiler checks the types: test what the code does.";

Object.assign(Reflect.get(globalThis, Symbol.for(PACKAGES_KEY)), {
  vitest: {
    ...runner,
    ...{ expect, createExpect, assert, chai, should: chai.should, vi, vitest: vi },
    expectTypeOf: lacking("expectTypeOf()", TYPES),
    assertType: lacking("assertType()", TYPES),
  },
  [TEST_RUNNER]: { runFile },
});
