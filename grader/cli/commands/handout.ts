import type { Command } from "commander";

export function handoutCommand(program: Command): void {
  program.command("handout");
}
