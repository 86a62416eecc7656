// What the two sides of the sandbox's wall agree on.

/** Longer texts are cut on their way out of the sandbox. */
export const LONGEST_TEXT = 100_000;

/** The most values that one list brings out of the sandbox. */
export const LONGEST_LIST = 10_000;

/** What a proxy must look like. */
export type ObjectKind = "object" | "array" | "function" | "symbol";

/** What the grader can ask the sandbox to do. */
export enum Tool {
  Get,
  Apply,
  Construct,
  InstanceOf,
  Reflect,
  Same,
  ListOf,
  Sample,
  Begin,
  Load,
  Watch,
  Outcome,
  NextTimer,
  Listen,
  TakePrinted,
  GeneratorUse,
  Whereabouts,
  Shape,
  Evaluate,
  /** Constructs `this` from its arguments. */
  New,
  // These carry values across.
  List,
  Join,
  Set,
  Map,
  BigInt,
  Quote,
  Unquote,
  HostFunction,
  HostRecord,
  HostError,
  Fill,
  Kind,
  Describe,
  /** The shared symbols follow the tools. */
  FirstSymbol,
}

/** What these give comes out item by item, and not as a proxy. */
export const GIVES_LIST: ReadonlySet<Tool> = new Set([
  Tool.ListOf,
  Tool.Sample,
  Tool.GeneratorUse,
  Tool.Whereabouts,
  Tool.Shape,
]);

/** These symbols mean the same on both sides. */
export const SHARED_SYMBOLS: readonly symbol[] = [
  Symbol.iterator,
  Symbol.asyncIterator,
  Symbol.toPrimitive,
  Symbol.toStringTag,
  Symbol.hasInstance,
];

/** An error crosses as the first of these that it is an instance of. */
export const ERROR_CLASSES: readonly ErrorConstructor[] = [
  RangeError,
  TypeError,
  SyntaxError,
  ReferenceError,
  Error,
];

/** Why the student's code was stopped. `time` is for one call, and `work` for many together. */
export type HaltReason =
  "time" | "work" | "timers" | "memory" | "output" | "recursion" | "exit" | "input" | "items";

/** A program that needs more timers than this in one run is stopped. */
export const MOST_TIMERS = 50_000;

/** How a property stands in what `Tool.Shape` gives. */
export enum Slot {
  Value = 0,
  Getter = 1,
  Setter = 2,
  /** It is not enumerable, and is there for the sake of how its owner prints. */
  Method = 4,
}

/** What the grader does for the sandbox. Nothing else of the grader's is within its reach. */
export interface Services {
  /** Never returns. */
  halt(reason: HaltReason): never;
  /** Calls a method of Node's console, and gives the text that it writes. */
  console(method: string, ...values: unknown[]): string;
  /** Calls one of the built-ins that know of languages and time zones, such as `Date.parse`. */
  builtIn(name: string, self: unknown, ...args: unknown[]): unknown;
  /** Makes an object of one of the classes in `Intl`. */
  intl(name: string, ...args: unknown[]): object;
  /** Sorts the numbers below `count`. */
  sort(count: number, isTyped: boolean, compare: (one: number, other: number) => number): number[];
}

/** What `Services.builtIn` and `Services.intl` serve. A number is where the locales go among the arguments. */
export const BUILT_INS: Record<string, number | undefined> = {
  "Number.prototype.toLocaleString": 0,
  "BigInt.prototype.toLocaleString": 0,
  "String.prototype.localeCompare": 1,
  "String.prototype.toLocaleLowerCase": 0,
  "String.prototype.toLocaleUpperCase": 0,
  "Date.prototype.toLocaleString": 0,
  "Date.prototype.toLocaleDateString": 0,
  "Date.prototype.toLocaleTimeString": 0,
  "Date.prototype.toString": undefined,
  "Date.prototype.toTimeString": undefined,
  "Date.parse": undefined,
  "Intl.getCanonicalLocales": undefined,
  "Intl.supportedValuesOf": undefined,
  "Intl.NumberFormat.supportedLocalesOf": undefined,
};
export const INTL_CLASSES: readonly string[] = [
  ...["Collator", "DateTimeFormat", "DisplayNames", "ListFormat", "Locale"],
  ...["NumberFormat", "PluralRules", "RelativeTimeFormat", "Segmenter"],
];

/** What makes one run differ from another. */
export interface Beginning {
  /** Where `Math.random` starts. */
  chance: number;
  /** What the clock shows, in milliseconds. */
  time: number;
  generator: number | "extreme" | undefined;
  /** The file that counts as started by `node`. */
  main: string;
  /** Whether standard error is kept with what is printed. */
  keepErrors: boolean;
}

/** The global symbol under which the sandbox keeps the packages that a hand-in may import. */
export const PACKAGES_KEY = "dice-war.packages";

/** The package through which the grader starts a student's tests. No hand-in may import it. */
export const TEST_RUNNER = "dice-war/test-runner";

/** How the sandbox tells of a student's tests. An `unchecked` one passed, and asserted nothing. */
export type TestNews = (
  news: "passed" | "unchecked" | "no-matcher" | "skipped" | "failed" | "ended",
  test: string,
  message?: string,
  stack?: string,
) => void;
