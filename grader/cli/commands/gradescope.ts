import type { Command } from "commander";

export function gradescopeCommand(program: Command): void {
  program.command("gradescope");
}
