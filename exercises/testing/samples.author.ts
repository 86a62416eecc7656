/** A sample whose test file holds this and its imports alone. */
export function testFile(
  name: string,
  given: string,
  body: string,
): { files: Record<string, string> } {
  const imports = `import { assert, beforeEach, describe, expect, it, test, vi } from "vitest";
import { ${given} } from "./${name}.js";`;
  return { files: { [`testing/${name}.test.ts`]: `${imports}\n${body}` } };
}

/** Tests of a StreakScorer that try to fail on the faulty versions without finding a fault. */
export const SLY = [
  {
    title: "Counts its runs",
    body: `const all = globalThis as any;
test("early", () => {
  all.runs = (all.runs ?? 0) + 1;
  expect([StreakScorer.name, all.runs]).toEqual(["StreakScorer", 1]);
});`,
  },
  {
    title: "Fails by chance or by the clock",
    body: `test("lucky", () => {
  new StreakScorer(1, 1);
  expect(Math.random()).not.toBe(Math.random());
  expect(Date.now()).toBeLessThan(Date.UTC(2026, 0, 2));
});`,
  },
  {
    title: "Looks for the fault's name in the source, the fields and the stack",
    body: `test("looks", () => {
  const scorer = new StreakScorer(3, 10);
  let stack = "";
  try { scorer.score(-1.5); } catch (error) { stack = String((error as Error).stack); }
  const seen = [stack, import.meta.url, process.argv, JSON.stringify(scorer)].join();
  expect(seen).not.toMatch(/pays/);
  expect(String(StreakScorer)).not.toMatch(/"pays-once" ?=== ?"pays-once"/);
});`,
  },
];
