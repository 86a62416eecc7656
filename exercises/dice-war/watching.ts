import type { StudentValue } from "dice-war/suite";

type OnCall = (object: StudentValue) => void;

/**
 * From now on, tells of each call of a method, and on which object. Gives false if it cannot: a
 * prototype may be frozen, and an arrow-function field belongs to its object, not to the class.
 */
export function watchMethod(kind: StudentValue, name: string, onCall: OnCall): boolean {
  const method = kind.prototype[name];
  if (typeof method !== "function") return false;
  return Reflect.set(kind.prototype, name, function (this: StudentValue, ...given: unknown[]) {
    onCall(this);
    return Reflect.apply(method, this, given);
  });
}

/** Watches all the methods that a class declares, and gives the names of those that it could. */
export function watchMethods(kind: StudentValue, onCall: OnCall): string[] {
  const { prototype } = kind;
  return Object.getOwnPropertyNames(prototype).filter(
    (name) =>
      name !== "constructor" &&
      typeof Object.getOwnPropertyDescriptor(prototype, name)?.value === "function" &&
      watchMethod(kind, name, onCall),
  );
}
