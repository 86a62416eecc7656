import type { Command } from "commander";

export function resetCommand(program: Command): void {
  program.command("reset");
}
