import { Chalk } from "chalk";
import { type Palette, PLAIN, type TextStyle } from "../text/style.js";

/** What a report is shown on. */
export interface Display {
  width: number;
  /** The rows of a terminal. A file or a pipe has no end. */
  height: number;
  colour: boolean;
  /** Whether the font may lack ✓ and ✗, as in the old console of Windows. */
  oldConsole: boolean;
}

/** Longer lines are hard to read, however wide the terminal is. */
const WIDEST = 100;
const NARROWEST = 24;

export const PIPE: Display = { width: WIDEST, height: Infinity, colour: false, oldConsole: false };

export function displayOf(
  stream: { isTTY?: boolean; columns?: number; rows?: number },
  env: NodeJS.ProcessEnv = process.env,
  platform: string = process.platform,
): Display {
  const isTerminal = stream.isTTY === true;
  const forced = env.FORCE_COLOR === undefined ? undefined : !/^(0|false)$/.test(env.FORCE_COLOR);
  const colour = !env.NO_COLOR && (forced ?? (isTerminal && env.TERM !== "dumb"));
  if (!isTerminal) return { ...PIPE, colour };
  return {
    width: stream.columns || 80,
    height: stream.rows || 24,
    colour,
    oldConsole: platform === "win32" && !env.WT_SESSION && !env.TERM_PROGRAM,
  };
}

export function styleOf({ width, colour, oldConsole }: Display): TextStyle {
  return {
    width: Math.max(NARROWEST, Math.min(width, WIDEST)),
    paint: colour ? colours() : PLAIN.paint,
    marks: oldConsole ? { passed: "√", failed: "×" } : PLAIN.marks,
    brief: false,
  };
}

/** The basic colours alone, which a terminal's theme keeps readable on its own background. */
function colours(): Palette {
  const { green, red, yellow, cyan, dim, bold } = new Chalk({ level: 1 });
  return { good: green, bad: red, note: yellow, link: cyan, faint: dim, strong: bold };
}
