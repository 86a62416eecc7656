// An object of the class under observation, and what it keeps.
import type { Experiment, MemberInfo, TypeId, TypeInfo } from "../types.js";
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
}

export function secretsAmong(parts: Part[], { secret, stores }: Setup): Part[] {
  return parts.filter(({ value, place }) => {
    switch (secret.kind) {
      case "array":
        return Array.isArray(value) && value.some((item) => isInstance(item, secret.of));
      case "object":
        return isInstance(value, secret.of);
      case "results":
        return stores.has(place);
      default:
        return isObject(value) && !isInstance(value, classes.keys());
    }
  });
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

/** A method's signatures. Overloads are a union. */
export function signaturesOf(id: TypeId, types: TypeInfo[]): (TypeInfo & { kind: "function" })[] {
  const type = types[id];
  if (type?.kind === "union") return type.of.flatMap((each) => signaturesOf(each, types));
  return type?.kind === "function" ? [type] : [];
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
