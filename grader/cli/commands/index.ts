import type { Command } from "commander";
import { certificateCommand } from "./certificate.js";
import { checkCourseCommand } from "./check-course.js";
import { classroom50Command } from "./classroom50.js";
import { gradeCommand } from "./grade.js";
import { gradescopeCommand } from "./gradescope.js";
import { handoutCommand } from "./handout.js";
import { hintCommand } from "./hint.js";
import { initCommand } from "./init.js";
import { packCommand } from "./pack.js";
import { playCommand } from "./play.js";
import { resetCommand } from "./reset.js";
import { verifyCommand } from "./verify.js";

/** Each command's file only declares it, and loads the code that does the work when it runs. */
export const commands: ((program: Command) => void)[] = [
  gradeCommand,
  playCommand,
  hintCommand,
  resetCommand,
  packCommand,
  verifyCommand,
  certificateCommand,
  handoutCommand,
  initCommand,
  checkCourseCommand,
  gradescopeCommand,
  classroom50Command,
];
