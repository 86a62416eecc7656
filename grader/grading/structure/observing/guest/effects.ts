// What a call has done to the objects that were there before it. Each gives the paths that it affects.
import { CALLERS_NUMBER, isCallers } from "./arguments.js";
import { answersOf, belongingsOf, type Setup, secretsOf } from "./holder.js";
import { attempt, isObject, type Part, partsOf, startsWith } from "./parts.js";

export interface Snapshot {
  parts: Part[];
  belongings: Part[];
  answers: string;
}

export type Before = Map<object, Snapshot>;
type Paths = string[][];

export function snapshotOf(holder: object, setup: Setup): Snapshot {
  const answers = answersOf(holder, setup);
  return { answers, parts: partsOf(holder, setup.fields), belongings: belongingsOf(holder, setup) };
}

/** An answer that must never change has changed. */
export function changed(before: Before, setup: Setup): Paths {
  const isSame = [...before].every(([holder, { answers }]) => answersOf(holder, setup) === answers);
  return isSame ? [] : [[]];
}

/** Something of the caller's has come in, and something of its kind has gone. */
export function replaced(before: Before, setup: Setup): Paths {
  return [...before].flatMap(([holder, { belongings }]) => {
    const now = belongingsOf(holder, setup);
    const gone = without(belongings, now).filter(({ value }) => isObject(value));
    return without(now, belongings)
      .filter(({ value }) => isCallers(value))
      .filter(({ value }) =>
        gone.some((each) => Array.isArray(each.value) === Array.isArray(value)),
      )
      .map(({ path }) => path);
  });
}

/**
 * A number of the caller's has taken a place. If a second call moves it on, it was only added. If a
 * call with another number leaves it there, it only filled a place that was free.
 */
export function overwritten(
  before: Before,
  setup: Setup,
  args: unknown[],
  again: (args: unknown[]) => unknown,
): Paths {
  if (!["results", "collection"].includes(setup.secret.kind) || setup.fixed.length > 0) return [];
  const taken = (): Part[] =>
    [...before].flatMap(([holder, { parts }]) => {
      const others = [...before].flatMap(([other, its]) =>
        other === holder ? [] : its.belongings,
      );
      const secrets = secretsOf(holder, setup);
      return partsOf(holder, setup.fields).filter(
        ({ path, place, value }) =>
          typeof value === "number" &&
          (value === CALLERS_NUMBER || others.some((other) => other.value === value)) &&
          secrets.some((secret) => startsWith(path, secret.path)) &&
          !parts.some((old) => old.place === place && old.value === value),
      );
    });
  const first = taken();
  const stays = (given: unknown[]): boolean | undefined =>
    attempt(() => {
      again(given);
      return JSON.stringify(taken()) === JSON.stringify(first);
    });
  if (first.length === 0 || !stays(args)) return [];
  const otherArgs = args.map((each) => (each === CALLERS_NUMBER ? each + 1 : each));
  return args.includes(CALLERS_NUMBER) && stays(otherArgs) ? [] : first.map(({ path }) => path);
}

/** A new object's secret is one that the caller made, and so can still change. */
export function kept(offspring: object[], setup: Setup): Paths {
  return offspring
    .flatMap((each) => secretsOf(each, setup))
    .filter(({ value }) => isCallers(value))
    .map(({ path }) => path);
}

/** Two holders have the same thing, which is not the caller's. */
export function shared(holders: object[], setup: Setup, use: (holder: object) => void): Paths {
  const [first, ...others] = holders;
  // What never changes may be shared.
  if (!first || setup.fixed.length > 0 || setup.secret.kind === "collection") return [];
  if (setup.secret.kind === "results") {
    // Results may lie in objects that never change, so only a change in two holders at once counts.
    const old = secretsOf(first, setup);
    for (const each of others) use(each);
    return secretsOf(first, setup)
      .filter(({ value }, at) => !Object.is(value, old[at]?.value))
      .map(({ path }) => path);
  }
  const all = holders.map((holder) => belongingsOf(holder, setup));
  return all.flatMap((own, at) => {
    const earlier = new Set(all.slice(0, at).flatMap((parts) => parts.map(({ value }) => value)));
    return own
      .filter(({ value }) => earlier.has(value) && !isCallers(value))
      .map(({ path }) => path);
  });
}

function without(parts: Part[], others: Part[]): Part[] {
  return parts.filter(({ value }) => !others.some((other) => other.value === value));
}
