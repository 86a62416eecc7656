// Says in a beginner's words how the student's code went wrong while it ran.

import { oneLine, shorten } from "../../util/text.js";
import { nameOf } from "../hand-in/paths.js";
import type { Diagnosis, Place } from "../result/types.js";
import { type HaltReason, MOST_TIMERS } from "../sandbox/protocol.js";
import type { Halted, RuntimeFailure, Thrown } from "../sandbox/runtime-failure.js";
import { MOST_CALLS } from "../sandbox/stack.js";
import { callerOfOther, type Whose } from "./blame.js";

export interface FailureMessage {
  /** Stands in for the title of the check that was cut short, which would point the wrong way. */
  title?: string;
  message: string;
  diagnosis?: Diagnosis | undefined;
  place?: Place | undefined;
}

const ENDLESS_LOOP =
  "A loop ends when its condition turns false. Check that something inside the loop changes " +
  "what the condition looks at, and in the right direction.";

const OR_LIMIT =
  "If it does end under Node, it has met a limit of the grader, which stops a call after 10 million steps.";

const HALTS: Record<HaltReason, { happened: string; id: string; text: string }> = {
  time: { happened: "never finished", id: "endless-loop", text: `${ENDLESS_LOOP} ${OR_LIMIT}` },
  work: {
    happened: "was stopped, since the checks before it had used up this exercise's time",
    id: "grader-limit",
    text: "This is a limit of the grader, and your code may be right. The checks call it thousands of times, so look for work that it repeats, here or in a class that it uses.",
  },
  timers: {
    happened: `never finished: it was stopped after ${MOST_TIMERS.toLocaleString("en")} timers, which is the grader's limit`,
    id: "endless-timers",
    text: "A `setInterval` goes on until `clearInterval` is called, and so does a timer that always sets a new one.",
  },
  output: { happened: "kept on printing, and was stopped", id: "endless-loop", text: ENDLESS_LOOP },
  items: { happened: "never came to an end", id: "endless-loop", text: ENDLESS_LOOP },
  memory: {
    happened: "kept on taking more memory, and was stopped",
    id: "endless-memory",
    text: "The limit of the grader is 96 MB for all the arrays, texts and objects that your code keeps.",
  },
  recursion: {
    happened: "went too many calls deep, and was stopped",
    id: "endless-recursion",
    text:
      `The limit of the grader is some ${MOST_CALLS.toLocaleString("en")} calls, which is less than Node's. ` +
      "Code that calls itself needs a case in which it does not.",
  },
  exit: {
    happened: "called process.exit()",
    id: "process-exit",
    text: "That ends the whole program, whoever called your code. Take it out: a program ends by itself after its last line.",
  },
  input: {
    happened: "waited for the keyboard",
    id: "waits-for-input",
    text: "Nobody types while your code is graded. Take out what reads `process.stdin`.",
  },
};

const TOO_MUCH = {
  happened: "did more work than the grader has room for",
  id: "grader-limit",
  text: "This is a limit of the grader: the loop does end, and may run well under Node. Give it fewer turns. For a pause, use `setTimeout`.",
};

const ERRORS: { pattern: RegExp; id: string; text: string }[] = [
  {
    pattern: /^TypeError: Cannot \w+ properties of null/,
    id: "used-null",
    text: "The value before the dot was null. Compare it with null before you use it: `!` and `as` only silence the compiler.",
  },
  {
    pattern: /^TypeError: Cannot \w+ properties of undefined/,
    id: "used-undefined",
    text: "The value before the dot was undefined.",
  },
  {
    pattern: /^TypeError: (.* is )?not a function$/,
    id: "called-non-function",
    text: "Something was called that is not a function.",
  },
  {
    pattern: /^TypeError: (.* is )?not iterable$/,
    id: "went-through-non-iterable",
    text: "`for … of` or `...` met something that cannot be gone through. It needs an array, or an object with a `[Symbol.iterator]()` method.",
  },
  {
    pattern: /^TypeError: (.* is )?not a constructor$/,
    id: "new-non-class",
    text: "What follows `new` is not a class.",
  },
  {
    pattern: /^ReferenceError: (.* before initialization|.* is not initialized)$/,
    id: "used-too-early",
    text: "A name was used before the line that gives it its value had run.",
  },
];

/**
 * @param attempt The input at hand, in the suite's words.
 * @param whose Tells the lines of the exercise at hand, if there is one.
 */
export function failureMessageOf(
  failure: RuntimeFailure,
  attempt: string | undefined,
  whose?: Whose,
): FailureMessage {
  const subject = subjectWithin(attempt, failure);
  const callerIn = (frames: Place[]): Place | undefined => whose && callerOfOther(frames, whose);
  if (failure.kind === "halted") {
    return haltMessage(failure, subject, failure.loop ? undefined : callerIn(failure.frames));
  }
  if (failure.message === "Maximum call stack size exceeded") {
    // The innermost frames may be calls that the repeating code makes on its way.
    const frames = failure.frames.slice(failure.frames.length > 20 ? 20 : 0);
    return haltMessage({ reason: "recursion", frames, loop: undefined }, subject, callerIn(frames));
  }
  return thrownMessage(failure, subject, callerIn(failure.frames));
}

function haltMessage(
  halt: Pick<Halted, "reason" | "frames" | "loop" | "isBounded">,
  subject: string,
  caller: Place | undefined,
): FailureMessage {
  const { happened, id, text } = halt.isBounded ? TOO_MUCH : HALTS[halt.reason];
  const place = halt.loop ?? halt.frames[0];
  const at = place && (caller ? reached(place, caller) : `${nameOf(place.file)}:${place.line}`);
  const where = at && ` It was ${halt.loop ? "in the loop " : ""}at ${at}.`;
  const isGuess = id === "endless-loop" && halt.loop === undefined;
  return {
    title: "It runs to its end",
    message: `${subject} ${happened}.${where ?? ""}`,
    diagnosis: isGuess ? undefined : { id, text },
    place: caller ?? place,
  };
}

function thrownMessage(thrown: Thrown, subject: string, caller: Place | undefined): FailureMessage {
  const {
    name,
    message,
    frames: [place],
  } = thrown;
  const error = shorten(oneLine(name === "" ? message : `${name}: ${message}`), 300);
  const known = lackingGlobal(error) ?? ERRORS.find(({ pattern }) => pattern.test(error));
  const at = place && caller ? ` at ${reached(place, caller)}` : "";
  return {
    title: "It runs without an error",
    message:
      name === "" ? `${subject} threw "${error}"${at}.` : `${subject} stopped${at} with ${error}`,
    diagnosis: known && { id: known.id, text: known.text },
    place: caller ?? place,
  };
}

function lackingGlobal(error: string): Diagnosis | undefined {
  const [, name = ""] = /^ReferenceError: (\w+) is not defined$/.exec(error) ?? [];
  if (!Object.hasOwn(globalThis, name)) return undefined;
  const text = `This is a limit of the grader: Node has \`${name}\`, but the grader runs your code without it.`;
  return { id: "grader-limit", text };
}

function reached(place: Place, caller: Place): string {
  return `${place.file}:${place.line} (in a call from ${nameOf(caller.file)}:${caller.line})`;
}

/** The suite's words for the input, and the member that really failed if they do not name it. */
function subjectWithin(attempt: string | undefined, failure: RuntimeFailure): string {
  const own = subjectOf(failure);
  if (attempt === undefined || failure.doing?.how === "load") return own;
  const [, member] = /`(?:new )?([\p{L}\d_$]+)/u.exec(own) ?? [];
  const isNamed = member === undefined || failure.doing?.how === "list" || attempt.includes(member);
  return isNamed ? attempt : `${attempt}: ${own.replace(/^Reading/, "reading")}`;
}

function subjectOf({ doing, frames }: RuntimeFailure): string {
  if (doing?.how === "load") return `Running ${nameOf(doing.name)}`;
  if (doing?.how === "list") return "Going through the values with `for...of`";
  if (doing === undefined || doing.name === "") return "Your code";
  if (doing.how === "new") return `\`new ${doing.name}()\``;
  if (doing.how === "read") return `Reading \`${doing.name}\``;
  const outermost = doing.how === "sample" ? (frames.at(-1)?.name ?? "") : "";
  if (outermost.startsWith("get ")) return `Reading \`${outermost.slice(4)}\``;
  return `\`${/^\w+$/.test(outermost) ? outermost : doing.name}()\``;
}
