import type { Command } from "commander";

export function certificateCommand(program: Command): void {
  program.command("certificate");
}
