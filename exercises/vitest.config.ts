// Runs the exercises' suites with plain vitest: `npm run suites`. There is no sandbox here, so use
// it on your own code only. HAND_IN names another folder than starter/.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

export default defineConfig({
  root,
  test: {
    include: ["exercises/**/behaviour.test.ts"],
    setupFiles: ["grader/plain/setup.ts"],
    provide: { handIn: path.resolve(root, process.env.HAND_IN ?? "starter") },
    testTimeout: 0,
  },
});
