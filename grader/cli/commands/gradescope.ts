import type { Command } from "commander";
import type { Choices } from "../../distribution/on-platform/grading.js";
import { onlyOption, seedOption, userPath } from "../context.js";

export function gradescopeCommand(program: Command): void {
  program
    .command("gradescope")
    .description("build the autograder ZIP for Gradescope")
    .option("--out <file>", "the ZIP to write", "gradescope.zip")
    .addOption(onlyOption())
    .addOption(seedOption())
    .action(async ({ out, ...choices }: Choices & { out: string }) => {
      const { buildAutograder } = await import("../../distribution/platforms/gradescope.js");
      console.log(await buildAutograder(userPath(out), choices));
    });
}
