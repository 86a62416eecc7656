// What your code can use besides the language itself. Your editor and the grader both read this.

interface Console {
  /** Prints the values, with a space between them, and ends the line. */
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  /** Prints to standard error, which is not part of a program's output. */
  error(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  trace(...values: unknown[]): void;
  assert(condition?: unknown, ...values: unknown[]): void;
  dir(value: unknown, options?: object): void;
  table(value: unknown, columns?: readonly string[]): void;
  group(...labels: unknown[]): void;
  groupEnd(): void;
  count(label?: string): void;
  time(label?: string): void;
  timeEnd(label?: string): void;
  clear(): void;
}
declare var console: Console;

declare namespace NodeJS {
  interface Timeout {
    ref(): this;
    unref(): this;
    [Symbol.toPrimitive](): number;
  }
  interface WriteStream {
    /** Prints the text without ending the line. */
    write(text: string, done?: () => void): boolean;
    isTTY?: boolean;
    columns?: number;
  }
  /** The grader types nothing: a program that waits for input fails. */
  interface ReadStream {
    on(event: string, listener: (data: string) => void): this;
    once(event: string, listener: (data: string) => void): this;
    read(): string | null;
    resume(): this;
    pause(): this;
    setRawMode(raw: boolean): this;
    setEncoding(encoding: string): this;
    isTTY?: boolean;
  }
  interface Process {
    stdout: WriteStream;
    stderr: WriteStream;
    stdin: ReadStream;
    argv: string[];
    /** Empty when the grader runs your code. */
    env: Record<string, string | undefined>;
    pid: number;
    platform: string;
    exitCode: number | undefined;
    /** Fails the exercise: let the program end by itself. */
    exit(code?: number): never;
    nextTick<Args extends unknown[]>(callback: (...args: Args) => void, ...args: Args): void;
    hrtime: { (since?: [number, number]): [number, number]; bigint(): bigint };
    uptime(): number;
  }
}
declare var process: NodeJS.Process;
declare var global: typeof globalThis;

declare function setTimeout<Args extends unknown[]>(
  callback: (...args: Args) => void,
  milliseconds?: number,
  ...args: Args
): NodeJS.Timeout;
// biome-ignore lint/suspicious/noConfusingVoidType: it lets a promise's `resolve` be passed.
declare function setTimeout(callback: (_: void) => void, milliseconds?: number): NodeJS.Timeout;
declare function setInterval<Args extends unknown[]>(
  callback: (...args: Args) => void,
  milliseconds?: number,
  ...args: Args
): NodeJS.Timeout;
declare function setImmediate<Args extends unknown[]>(
  callback: (...args: Args) => void,
  ...args: Args
): NodeJS.Timeout;
// biome-ignore lint/suspicious/noConfusingVoidType: it lets a promise's `resolve` be passed.
declare function setImmediate(callback: (_: void) => void): NodeJS.Timeout;
declare function clearTimeout(timer: NodeJS.Timeout | number | undefined): void;
declare function clearInterval(timer: NodeJS.Timeout | number | undefined): void;
declare function clearImmediate(timer: NodeJS.Timeout | undefined): void;
declare function queueMicrotask(callback: () => void): void;
declare function structuredClone<T>(value: T): T;

declare var performance: { now(): number; timeOrigin: number };
declare var crypto: {
  getRandomValues<T extends ArrayBufferView>(array: T): T;
  randomUUID(): string;
};

interface ImportMeta {
  url: string;
}
