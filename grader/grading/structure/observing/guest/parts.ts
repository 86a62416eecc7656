// What lies inside an object, private or not.
import type { ClassId } from "../types.js";

export type Constructor = new (...args: unknown[]) => object;
export type Reader = (object: object) => [string, unknown][];

export interface Part {
  path: string[];
  /** The path as one text. */
  place: string;
  value: unknown;
}

const DEEPEST = 7;
const MOST_ITEMS = 50;

export const classes = new Map<ClassId, Constructor>();
const readers: Reader[] = [];

/** Each class of the hand-in calls this, with a function that reads its `#` fields. */
export function meet(id: ClassId, type: Constructor, reader: Reader): void {
  classes.set(id, type);
  readers.push(reader);
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isInstance(value: unknown, ids: Iterable<ClassId>): boolean {
  return [...ids].map((id) => classes.get(id)).some((type) => type && value instanceof type);
}

export function startsWith(path: string[], start: string[]): boolean {
  return start.every((key, index) => key === path[index]);
}

/** All that lies in these fields. Another object of the holder's own class answers for itself. */
export function partsOf(holder: object, fields: string[]): Part[] {
  const parts: Part[] = [];
  const visit = (entries: [string, unknown][], above: string[], within: object[]): void => {
    for (const [key, value] of entries.slice(0, MOST_ITEMS)) {
      const path = [...above, key];
      parts.push({ path, place: path.join("\n"), value });
      if (!isObject(value) || value instanceof holder.constructor) continue;
      if (path.length < DEEPEST && !within.includes(value))
        visit(entriesOf(value), path, [...within, value]);
    }
  };
  visit(
    entriesOf(holder).filter(([key]) => fields.includes(key)),
    [],
    [],
  );
  return parts;
}

function entriesOf(object: object): [string, unknown][] {
  if (object instanceof Set) return [...object].filter(isObject).map((item, at) => [`${at}`, item]);
  if (!(object instanceof Map))
    return Object.entries(object).concat(...readers.map((read) => read(object)));
  return [...object].flatMap(([key, item], at): [string, unknown][] =>
    isObject(key) ? Object.entries({ [`key ${at}`]: key, [at]: item }) : [[String(key), item]],
  );
}

/** What the function gives, or nothing if it throws. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A member's key, from its name as it is written: `roll` or `[Symbol.iterator]`. */
export function keyOf(name: string): PropertyKey {
  const symbol = /^\[Symbol\.(\w+)\]$/.exec(name)?.[1];
  return symbol ? Reflect.get(Symbol, symbol) : name;
}
