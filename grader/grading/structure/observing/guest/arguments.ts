// Makes arguments from their types.
import type { CollectionInfo, ObjectInfo, TypeId, TypeInfo } from "../types.js";
import { attempt, classes, isObject, keyOf } from "./parts.js";

/** A number that is the caller's, if it turns up in an object. */
export const CALLERS_NUMBER = 37;
const NUMBERS = [CALLERS_NUMBER, 1, 0, 3];
const LENGTHS = [3, 2];
/** Numbers that most constructors accept. Two objects in a row get different ones. */
const ORDINARY = [3, 4, 1, 6, 3, 2, 5];
const DEEPEST = 4;

/** All that callers have made. A class may remember it from one trial to the next. */
export const callers = new WeakSet<object>();

export function isCallers(value: unknown): boolean {
  return isObject(value) && callers.has(value);
}

/** What a value is made with, wherever its type leaves a choice. */
export interface Recipe {
  choose<Option>(options: readonly Option[]): Option;
  number(): number;
  length(): number;
}

/** The one for whom arguments are made. */
export interface Caller {
  texts(): string[];
  /** An object of the type that is not the caller's own making, if one should be used. */
  given(type: TypeId, recipe: Recipe): object | undefined;
  /** Is told of each object that is made. */
  own(object: object): void;
  /** Is told what a function that was made is called with. */
  receive(value: unknown, type: TypeId): void;
}

/** Goes through the combinations of choices like an odometer, and learns of each choice as it is made. */
export class Choices {
  private made: { chosen: number; of: number }[] = [];
  private next = 0;

  choose<Option>(options: readonly Option[]): Option {
    const choice = this.made[this.next] ?? { chosen: 0, of: options.length };
    this.made[this.next++] = choice;
    return options[choice.chosen % options.length] as Option;
  }

  /** False after the last combination. */
  turn(): boolean {
    const last = this.made.findLastIndex(({ chosen, of }) => chosen + 1 < of);
    this.made = this.made.slice(0, last + 1);
    this.next = 0;
    const choice = this.made[last];
    if (choice) choice.chosen++;
    return !!choice;
  }

  /** For one argument, which has the same number and the same length throughout. */
  recipe(): Recipe {
    let [number, length]: number[] = [];
    return {
      choose: (options) => this.choose(options),
      number: () => (number ??= this.choose(NUMBERS)),
      length: () => (length ??= this.choose(LENGTHS)),
    };
  }
}

/** Values that a constructor is likely to accept. */
export function ordinary(isSmall = false): Recipe {
  let count = 0;
  return {
    choose: (options) => options[0] as never,
    number: () => (isSmall ? 1 : (ORDINARY[count++ % ORDINARY.length] as number)),
    length: () => (isSmall ? 1 : 5),
  };
}

export class Arguments {
  /** Goes on from one object to the next. */
  readonly ordinary = ordinary();

  constructor(
    private readonly types: TypeInfo[],
    private readonly caller: Caller,
  ) {}

  make(id: TypeId, recipe: Recipe, depth = 0): unknown {
    const given = depth < DEEPEST && this.caller.given(id, recipe);
    if (given) return given;
    const value = depth > DEEPEST ? undefined : this.valueOf(id, recipe, depth);
    if (isObject(value)) this.caller.own(value);
    return value;
  }

  private valueOf(id: TypeId, recipe: Recipe, depth: number): unknown {
    const type = this.types[id] as TypeInfo;
    const inner = (each: TypeId, by = recipe): unknown => this.make(each, by, depth + 1);
    switch (type.kind) {
      case "any":
      case "number":
        return recipe.number();
      case "string":
        return recipe.choose(this.caller.texts());
      case "constant":
        return type.value;
      case "union":
        return this.make(recipe.choose(type.of), recipe, depth);
      case "promise":
        return Promise.resolve(inner(type.of));
      case "function":
        return (...received: unknown[]): unknown => {
          for (const [at, each] of type.parameters.entries())
            this.caller.receive(received[at], each);
          return inner(type.result, { ...ordinary(), number: () => CALLERS_NUMBER });
        };
      case "collection":
        return collectionOf(type, recipe, inner);
      case "object":
        return (
          attempt(() => objectOf(type, inner)) ??
          objectOf(type, (each) => inner(each, this.ordinary))
        );
    }
  }
}

function collectionOf(type: CollectionInfo, recipe: Recipe, make: (id: TypeId) => unknown): object {
  if (type.form === "tuple") return type.items.map((each) => make(each));
  const items = Array.from({ length: recipe.length() }, () => make(type.items[0] as TypeId));
  if (type.form === "array") return items;
  if (type.form === "set") return new Set(items);
  const key = make(type.key) as string;
  return type.form === "map" ? new Map([[key, items[0]]]) : { [key]: items[0] };
}

function objectOf({ made, members }: ObjectInfo, make: (id: TypeId) => unknown): object {
  const Class = made && classes.get(made.by);
  if (made && Class) return new Class(...made.parameters.map((each) => make(each)));
  return Object.fromEntries(members.map(({ name, type }) => [keyOf(name), make(type)]));
}
