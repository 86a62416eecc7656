// What is asked of every category, besides its scores.
import { forEach, trying } from "dice-war/suite";
import { expect } from "vitest";
import { expectNoMemory } from "../support/scorers.js";
import { diceOf, valuesOf } from "../support/scores.js";
import { typed } from "../support/throws.js";
import { type BoxName, category, SOME_FIVE } from "./boxes.js";

/** It remembers nothing between calls, and its pick() gives the dice that count. */
export async function expectCategory(box: BoxName): Promise<void> {
  const rule = category(box);
  await expectNoMemory(rule, SOME_FIVE);
  await forEach(SOME_FIVE, (values) => {
    trying(() => `For ${rule.name}, pick(${typed(values)})`);
    expect(valuesOf(rule.make().pick(diceOf(values)))).toEqual(rule.answer(values)?.dice ?? []);
  });
}
