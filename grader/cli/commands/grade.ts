import { type Command, Option } from "commander";
import { formats } from "../../report/formats/index.js";
import type { GradeRequest, Reporter } from "../../student/grade/request.js";
import { commandLine, handInPath, onlyOption, seedOption } from "../context.js";
import { userDesk } from "../desk.js";

interface Flags {
  only?: string[];
  seed?: number;
  json?: boolean;
  reporter: Reporter;
  all?: boolean;
}

export function gradeCommand(program: Command): void {
  program
    .command("grade")
    .description("check your work, and see what to do next")
    .argument("[path]", "a folder or a ZIP (default: starter/)")
    .addOption(onlyOption())
    .option("--all", "show every failed exercise in full, and all advice")
    .addOption(seedOption())
    .addOption(
      new Option("--json", "print the result as JSON, and nothing else").conflicts("reporter"),
    )
    .addOption(
      new Option("--reporter <name>", "the format of the report")
        .choices(["terminal", "json", ...Object.keys(formats)])
        .default("terminal"),
    )
    .addHelpText("after", moreHelp)
    .action(async (typed: string | undefined, flags: Flags) => {
      const { gradeOnce } = await import("../../student/grade/grade-once.js");
      process.exitCode = await gradeOnce(requestOf(typed, flags));
    });
}

function requestOf(typed: string | undefined, flags: Flags): GradeRequest {
  const path = typed === undefined ? [] : [/^[\w./:-]+$/.test(typed) ? typed : `"${typed}"`];
  return {
    desk: userDesk(),
    place: handInPath(typed),
    gradeArguments: [...path, ...(flags.only ?? []).map((id) => `--only ${id}`)].join(" "),
    only: flags.only,
    seed: flags.seed,
    reporter: flags.json ? "json" : flags.reporter,
    all: flags.all ?? false,
  };
}

function moreHelp(): string {
  const examples = [
    ["", "grade starter/"],
    ["--watch", "and again on every save"],
    ["--only TRACK/EXERCISE", "grade one exercise"],
    ["hand-in.zip --all", "list all that a ZIP gets wrong"],
  ];
  const lines = examples.map(([args, what]) => `  ${commandLine("grade", args).padEnd(40)}${what}`);
  return `
Examples:
${lines.join("\n")}

Exit codes:
  0  passed
  1  not passed
  2  wrong usage, or a hand-in that cannot be read
  3  a fault of the grader, which says nothing about the work`;
}
