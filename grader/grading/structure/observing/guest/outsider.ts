// Other code, which does all that the types allow with what it is given, and sees what that changes.
import {
  type CollectionInfo,
  type MemberInfo,
  type ObjectInfo,
  signaturesOf,
  type TypeId,
  type TypeInfo,
} from "../types.js";
import { CALLERS_NUMBER, isCallers } from "./arguments.js";
import type { Before } from "./effects.js";
import { call, type Setup, secretsAmong } from "./holder.js";
import { attempt, isInstance, keyOf, type Part, partsOf, startsWith } from "./parts.js";

const DEEPEST = 5;
const MOST_ITEMS = 6;
/** The first of an experiment's types. */
const ANY = 0;

export interface Scene {
  holders: Before;
  make(type: TypeId): unknown;
  /** Is told of each object of the subject's class that comes out. */
  meet(holder: object): void;
  laidOpen(path: string[]): void;
}

export class Outsider {
  constructor(
    private readonly setup: Setup,
    private readonly scene: Scene,
  ) {}

  /** @param within The types of the values that led to this one. */
  take(value: unknown, id: TypeId, within: TypeId[] = []): void {
    if (Object(value) !== value || within.length > DEEPEST) return;
    if (id !== ANY && within.includes(id)) return;
    const object = value as object;
    if (object instanceof this.setup.Subject) return void this.scene.meet(object);
    const type = this.typeOf(object, id);
    const deeper = (part: unknown, as: TypeId): void => this.take(part, as, [...within, id]);
    // A view of a helper object is taken at its word. One that leads to a changeable collection is not.
    const isView =
      ("access" in type && type.access === "view") || ("isView" in type && type.isView);
    if (isView && this.isHelperKept()) return;
    attempt(() => {
      if (type.kind === "union") for (const each of type.of) this.take(object, each, within);
      if (type.kind === "promise")
        (object as Promise<unknown>).then((kept) => deeper(kept, type.of), String);
      if (type.kind === "function")
        deeper(Reflect.apply(object as never, undefined, this.argumentsFor(type)), type.result);
      if (type.kind === "collection") this.takeCollection(object, type, deeper);
      if (type.kind === "object")
        for (const each of type.members) attempt(() => this.takeMember(object, each, type, deeper));
    });
  }

  /** `any` allows what the value itself does. */
  private typeOf(value: object, id: TypeId): TypeInfo {
    const { types } = this.setup;
    const type = types[id] as TypeInfo;
    if (type.kind !== "any") return type;
    const known = types.find(
      (each) => "made" in each && each.made && isInstance(value, [each.made.by]),
    );
    const form = Symbol.iterator in value ? "array" : "record";
    return known ?? { kind: "collection", form, key: ANY, items: [ANY], access: "write" };
  }

  private takeCollection(value: object, type: CollectionInfo, deeper: Outsider["take"]): void {
    const items = this.itemsOf(value, type);
    for (const [at, item] of items.entries()) deeper(item, type.items[at] ?? type.items[0] ?? ANY);
    if (type.access !== "write") return;
    this.watch(value, () => {
      if (value instanceof Map || value instanceof Set) value.clear();
      else for (const key of [...Object.keys(value), "0"]) Reflect.set(value, key, CALLERS_NUMBER);
      return value instanceof Map || value instanceof Set || Object.isExtensible(value);
    });
  }

  private itemsOf(value: object, { form }: CollectionInfo): unknown[] {
    if (value instanceof WeakMap)
      return [...this.scene.holders.keys()].map((key) => value.get(key));
    if (form === "map" || form === "record")
      return (value instanceof Map ? [...value.values()] : Object.values(value)).slice(
        0,
        MOST_ITEMS,
      );
    const iterator: Iterator<unknown> =
      "next" in value ? (value as never) : (value as Iterable<unknown>)[Symbol.iterator]();
    const items: unknown[] = [];
    for (let step = iterator.next(); step.done === false; step = iterator.next())
      if (items.push(step.value) === MOST_ITEMS) break;
    return items;
  }

  private takeMember(
    value: object,
    member: MemberInfo,
    type: ObjectInfo,
    deeper: Outsider["take"],
  ): void {
    const signatures = signaturesOf(member.type, this.setup.types);
    for (const signature of signatures) {
      const use = (): unknown => call(value, member, this.argumentsFor(signature));
      // The first call may only fill a cache inside the secret.
      if (this.setup.secret.kind === "results") this.watch(value, () => void use());
      deeper(use(), signature.result);
      if (this.setup.secret.kind === "object") this.watch(value, () => void use());
    }
    if (signatures.length > 0) return;
    const { name, takes } = member;
    deeper(Reflect.get(value, keyOf(name)), member.type);
    if (takes === undefined || type.isView) return;
    this.watch(value, () => void Reflect.set(value, keyOf(name), this.scene.make(takes)));
  }

  private argumentsFor({ parameters }: { parameters: TypeId[] }): unknown[] {
    return parameters.map((each) => this.scene.make(each));
  }

  private isHelperKept(): boolean {
    return ["object", "results"].includes(this.setup.secret.kind);
  }

  /**
   * If the value is a holder's own, and is or contains a secret, changes it and reports what that
   * reached. `change` returns true if it had the run of the whole value.
   */
  private watch(value: object, change: () => boolean | undefined): void {
    if (isCallers(value)) return;
    // With no secret to watch, the harm shows in the holder's answers.
    if (this.setup.secret.kind === "none") return void attempt(change);
    for (const [holder, { belongings }] of this.scene.holders) {
      const places = new Set(belongings.map(({ place }) => place));
      const before = partsOf(holder, this.setup.fields);
      const homes = before.filter((part) => isSame(part.value, value));
      const secrets = secretsAmong(before, this.setup).filter(
        ({ path, place }) => places.has(place) && homes.some((home) => startsWith(path, home.path)),
      );
      if (secrets.length === 0) continue;
      const isWhole = attempt(change);
      const after = new Map(
        partsOf(holder, this.setup.fields).map((each) => [each.place, each.value]),
      );
      const changed = isWhole
        ? homes
        : before.filter((each) => !Object.is(after.get(each.place), each.value));
      const touches = (part: Part): boolean =>
        secrets.some(({ path }) => startsWith(path, part.path) || startsWith(part.path, path));
      for (const { path } of changed.filter(touches)) this.scene.laidOpen(path);
    }
  }
}

/** Two typed arrays may be windows on the same numbers. */
function isSame(one: unknown, other: object): boolean {
  return ArrayBuffer.isView(one) && ArrayBuffer.isView(other)
    ? one.buffer === other.buffer
    : one === other;
}
