import type { Command } from "commander";

export function hintCommand(program: Command): void {
  program.command("hint");
}
