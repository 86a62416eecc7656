// The parts of Node's language that QuickJS leaves out or gets wrong.
import { ERROR_CLASSES } from "../protocol.js";
import { sinceStart, waitUntil } from "./clock.js";
import { host, provide } from "./host.js";

function clone(value: unknown, seen: Map<unknown, unknown>): unknown {
  const isOpaque = [WeakMap, WeakSet, Promise].some((type) => value instanceof type);
  if (typeof value === "function" || typeof value === "symbol" || isOpaque) {
    const error = new Error(`${String(value)} could not be cloned.`);
    throw Object.defineProperty(error, "name", { value: "DataCloneError" });
  }
  if (typeof value !== "object" || value === null) return value;
  if (seen.has(value)) return seen.get(value);
  const whole = cloneWhole(value);
  const copy = whole ?? emptyLike(value);
  seen.set(value, copy);
  if (value instanceof Map && copy instanceof Map) {
    for (const [key, item] of value) copy.set(clone(key, seen), clone(item, seen));
  } else if (value instanceof Set && copy instanceof Set) {
    for (const item of value) copy.add(clone(item, seen));
  } else if (whole === undefined) {
    for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item, seen));
  }
  return copy;
}

/** A copy of a built-in object that holds no others. */
function cloneWhole(value: object): object | undefined {
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof DataView) {
    return new DataView(value.buffer.slice(0), value.byteOffset, value.byteLength);
  }
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value))
    return (value as Uint8Array).slice(0);
  if (value instanceof Error) {
    return new (ERROR_CLASSES.find(({ name }) => name === value.name) ?? Error)(value.message);
  }
  const isBox = [Number, String, Boolean].some((box) => value instanceof box);
  return isBox ? Object(value.valueOf()) : undefined;
}

function emptyLike(value: object): object {
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  return Array.isArray(value) ? new Array(value.length) : {};
}

/** An operation of `Atomics`. With one thread, it is a plain one. It gives what the cell held. */
function atomic(next: (held: number, value: number, other: number) => number) {
  return (cells: Int32Array, index: number, value: number, other: number): number => {
    const held = cells[index];
    if (held === undefined) throw new RangeError("Invalid atomic access index");
    cells[index] = next(held, value, other);
    return held;
  };
}

const load = atomic((held) => held);
const exchange = atomic((_, value) => value);

const atomics = {
  load,
  exchange,
  add: atomic((held, value) => held + value),
  sub: atomic((held, value) => held - value),
  and: atomic((held, value) => held & value),
  or: atomic((held, value) => held | value),
  xor: atomic((held, value) => held ^ value),
  compareExchange: atomic((held, expected, value) => (held === expected ? value : held)),
  store(cells: Int32Array, index: number, value: number): number {
    exchange(cells, index, value, 0);
    return value;
  },
  isLockFree: (size: number): boolean => [1, 2, 4, 8].includes(size),
  notify: (): number => 0,
  wait(cells: Int32Array, index: number, value: number, milliseconds = Infinity): string {
    if (!(cells.buffer instanceof SharedArrayBuffer)) {
      throw new TypeError(`${Object.prototype.toString.call(cells)} is not a shared typed array.`);
    }
    if (load(cells, index, 0, 0) !== value) return "not-equal";
    if (!(milliseconds < Infinity)) host.halt("time");
    waitUntil(sinceStart() + milliseconds);
    return "timed-out";
  },
};

/** QuickJS's own gives a negative number where the bits fill whole words. */
function asUintN(bits: number, value: bigint): bigint {
  const signed = BigInt.asIntN(bits, value);
  return signed < 0n ? signed + (1n << BigInt(Math.trunc(bits))) : signed;
}

export function provideLibrary(): void {
  BigInt.asUintN = asUintN;
  provide({ structuredClone: (value: unknown) => clone(value, new Map()), Atomics: atomics });
}
