import type { Command } from "commander";

export function checkCourseCommand(program: Command): void {
  program.command("check-course");
}
