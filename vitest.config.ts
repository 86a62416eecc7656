import { defineConfig } from "vitest/config";

// The kit's own tests. The exercises' suites have their settings in exercises/vitest.config.ts.
export default defineConfig({
  test: {
    include: ["grader/**/*.test.ts", "scripts/**/*.test.ts", "exercises/**/*.author.test.ts"],
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
