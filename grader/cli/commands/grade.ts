import type { Command } from "commander";

export function gradeCommand(program: Command): void {
  program.command("grade");
}
