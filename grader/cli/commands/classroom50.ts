import type { Command } from "commander";
import type { Choices } from "../../distribution/on-platform/grading.js";
import { onlyOption, seedOption, userPath } from "../context.js";

export function classroom50Command(program: Command): void {
  program
    .command("classroom50")
    .description("write the autograder for Classroom 50")
    .requiredOption(
      "--out <folder>",
      "CLASSROOM/autograders/ASSIGNMENT in your classroom50 repository",
    )
    .addOption(onlyOption())
    .addOption(seedOption())
    .action(async ({ out, ...choices }: Choices & { out: string }) => {
      const { buildHook } = await import("../../distribution/platforms/classroom50.js");
      console.log(await buildHook(userPath(out), choices));
    });
}
