import type { Command } from "commander";

export function classroom50Command(program: Command): void {
  program.command("classroom50");
}
