import type { TestContext } from "vitest";

type Body = () => void | Promise<void>;
type Wrapper = (body: Body) => (context: TestContext) => Promise<void>;

/**
 * Lets one mistake fail one test. Once a `basic` test has failed, the `basic` and `further` tests
 * after it are skipped, since they would only say the same again.
 */
export function oneCause(): { basic: Wrapper; further: Wrapper } {
  let broken = false;
  const further: Wrapper = (body) => async (context) => {
    if (broken) context.skip();
    await body();
  };
  const basic: Wrapper = (body) =>
    further(async () => {
      broken = true;
      await body();
      broken = false;
    });
  return { basic, further };
}
