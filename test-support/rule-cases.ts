import { describe, expect, test } from "vitest";
import { analyser, firstFailure, outcomeOf, workWith } from "./analyse-files.js";

/** One test for each row: the outcome that is expected, and code that `wrap` makes the file of. */
export function cases(id: string, wrap: (code: string) => string, rows: string[][]): void {
  describe(id, () => {
    test.each(rows)("%s: %s", async (expected, code) => {
      const analysis = await analyser.examine(...workWith({ [`${id}.ts`]: wrap(code) }));
      const failure = firstFailure(analysis, id);
      expect(outcomeOf(analysis, id), failure?.message).toBe(expected);
      if (failure) expect(failure).toMatchObject({ file: `${id}.ts`, line: expect.any(Number) });
    });
  });
}
