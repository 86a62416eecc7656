import type { StudentValue } from "dice-war/suite";

/**
 * From now on, tells of each call of a class's methods, and on which object. A method that is an
 * arrow-function field belongs to its object, not to the class, and is not seen.
 */
export function watchMethods(kind: StudentValue, onCall: (object: StudentValue) => void): void {
  const { prototype } = kind;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    const method = Object.getOwnPropertyDescriptor(prototype, name)?.value;
    if (name === "constructor" || typeof method !== "function") continue;
    Reflect.set(prototype, name, function (this: StudentValue, ...given: unknown[]): unknown {
      onCall(this);
      return Reflect.apply(method, this, given);
    });
  }
}
