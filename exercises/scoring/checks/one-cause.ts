import type { TestContext } from "vitest";

type Body = () => void | Promise<void>;
type Wrapper = (body: Body) => (context: TestContext) => Promise<void>;

/**
 * Lets one mistake fail one test, by skipping those that would only say the same again. After a
 * `basic` test has failed, the rest are skipped. After a `further` test has, only the `last` are.
 */
export function oneCause(): { basic: Wrapper; further: Wrapper; last: Wrapper } {
  const failed = new Set<string>();
  const wrapper =
    (kind: string, skippedAfter: string[]): Wrapper =>
    (body) =>
    async (context) => {
      if (skippedAfter.some((each) => failed.has(each))) context.skip();
      try {
        await body();
      } catch (error) {
        failed.add(kind);
        throw error;
      }
    };
  return {
    basic: wrapper("basic", ["basic"]),
    further: wrapper("further", ["basic"]),
    last: wrapper("last", ["basic", "further"]),
  };
}
