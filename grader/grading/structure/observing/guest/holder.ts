// An object of the class under observation, and what it keeps.
import { type Experiment, type MemberInfo, signaturesOf } from "../types.js";
import {
  attempt,
  type Constructor,
  classes,
  isInstance,
  isObject,
  keyOf,
  type Part,
  partsOf,
} from "./parts.js";

/** An experiment, inside the sandbox. */
export interface Setup extends Experiment {
  Subject: Constructor;
  /** The places where results are kept. */
  stores: Set<string>;
  /** Texts that a required method accepts. */
  accepted: string[];
}

export function secretsAmong(parts: Part[], { secret, stores, fixed }: Setup): Part[] {
  switch (secret.kind) {
    case "array":
      return parts.filter(
        ({ value }) => Array.isArray(value) && value.some((item) => isInstance(item, secret.of)),
      );
    case "object":
      return parts.filter(({ value }) => isInstance(value, secret.of));
    case "results":
      return parts.filter(({ place }) => stores.has(place));
    default: {
      const plain = parts.filter(
        ({ value }) => isObject(value) && !isInstance(value, classes.keys()),
      );
      if (fixed.length > 0) return plain;
      // Where the holder may change, a copy of its collection may share the entries.
      const places = new Set(plain.map(({ place }) => place));
      return plain.filter(
        ({ value, path }) =>
          Symbol.iterator in (value as object) || !places.has(path.slice(0, -1).join("\n")),
      );
    }
  }
}

export function secretsOf(holder: object, setup: Setup): Part[] {
  return secretsAmong(partsOf(holder, setup.fields), setup);
}

/** The objects that are this holder's alone: its secrets, and the items of its array. */
export function belongingsOf(holder: object, setup: Setup): Part[] {
  const secrets = secretsOf(holder, setup);
  if (setup.secret.kind !== "array") return secrets;
  return secrets.flatMap((part) => [
    part,
    ...(part.value as unknown[]).filter(isObject).map((value) => ({ ...part, value })),
  ]);
}

export function call(object: object, { name }: MemberInfo, args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(object, keyOf(name)), object, args);
}

/** What the members that must never change answer. Their arguments are small numbers. */
export function answersOf(holder: object, { fixed, types }: Setup): string {
  const answers = fixed.flatMap((member) => {
    const [signature] = signaturesOf(member.type, types);
    if (!signature) return [attempt(() => Reflect.get(holder, keyOf(member.name)))];
    return [1, 2, 3, 4, 5, 6].map((number) => {
      const args = signature.parameters.map((id) =>
        types[id]?.kind === "number" ? number : undefined,
      );
      return attempt(() => call(holder, member, args));
    });
  });
  const show = (value: unknown): unknown =>
    isObject(value) && Symbol.iterator in value ? [...(value as Iterable<unknown>)] : `${value}`;
  return JSON.stringify(answers.map(show));
}
