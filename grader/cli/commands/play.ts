import type { Command } from "commander";

export function playCommand(program: Command): void {
  program.command("play");
}
