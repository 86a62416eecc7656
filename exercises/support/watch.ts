// Sees which of the student's cups and dice are used, and changes nothing that they do.
import { type StudentValue, sharedArray, student } from "dice-war/suite";
import { upTo } from "./dice.js";

type OnCall = (object: StudentValue) => void;

/** Makes a function on the student's side of the sandbox. */
function inSandbox(code: string): StudentValue {
  return sharedArray([]).constructor.constructor(`return ${code}`)();
}

/** Gives a function that waits until the student's clock shows the next millisecond. */
export function clockTicks(): () => void {
  return inSandbox("() => { for (const now = Date.now(); Date.now() === now; ); }");
}

/** From now on, every cup gives these points, unless its point() is an arrow function. */
export function fixPoints(points: number): void {
  Reflect.set(watchable("WarDiceCup").prototype, "point", inSandbox(`() => ${points}`));
}

/** Loads one of the student's classes. No class that is loaded with it gets frozen, so all can be watched. */
export function watchable(name: string): StudentValue {
  const thaw = inSandbox(`() => {
      const locks = { freeze: Object.freeze, seal: Object.seal, preventExtensions: Object.preventExtensions };
      const isClass = (it) => typeof it === "function" || (it && it.constructor?.prototype === it);
      for (const key in locks) Object[key] = (it) => (isClass(it) ? it : locks[key](it));
      return () => void Object.assign(Object, locks);
    }`);
  const restore = thaw();
  try {
    return student[name];
  } finally {
    restore();
  }
}

/**
 * From now on, tells after each call of a method on which object it was. It gives false if it cannot:
 * an object may be frozen, and an arrow-function field belongs to its object, not to the class.
 */
export function watchCalls(owner: StudentValue, name: string, onCall: OnCall): boolean {
  if (typeof owner[name] !== "function") return false;
  const wrap = inSandbox(`(method, onCall, running = new Set()) => function (...given) {
      if (running.has(this)) return method.apply(this, given);
      running.add(this);
      try {
        const result = method.apply(this, given);
        onCall(this);
        return result;
      } finally {
        running.delete(this);
      }
    }`);
  return Reflect.set(owner, name, wrap(owner[name], onCall));
}

/** Watches all the methods of a class, inherited ones too, and gives the names of those that it can. */
export function watchAllCalls(kind: StudentValue, onCall: OnCall): string[] {
  const names = new Set<string>();
  for (let at = kind.prototype; Object.getPrototypeOf(at); at = Object.getPrototypeOf(at)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at)))
      if (name !== "constructor" && typeof value === "function") names.add(name);
  }
  return [...names].filter((name) => watchCalls(kind.prototype, name, onCall));
}

/** Tells of each roll of a WarDice that is made from now on, even if `roll` is a field of Dice. */
export function watchRolls(onRoll: OnCall): void {
  const WarDice = watchable("WarDice");
  if (watchCalls(WarDice.prototype, "roll", onRoll)) return;
  const putBetween =
    inSandbox(`(Kind, onMade) => Reflect.setPrototypeOf(Kind, class extends Object.getPrototypeOf(Kind) {
      constructor(...given) { super(...given); onMade(this); }
    })`);
  putBetween(WarDice, (die: StudentValue) => watchCalls(die, "roll", () => onRoll(die)));
}

/** Gives a function that counts the different dice that an action rolls. It is 0 if none is seen. */
export function countRolled(): (action: () => unknown) => number {
  const [add, take] = inSandbox(`(() => {
      let dice = new Set();
      return [(die) => void dice.add(die), () => [dice.size, (dice = new Set())][0]];
    })()`);
  watchRolls(add);
  return (action) => {
    take();
    action();
    return take();
  };
}

/**
 * Loads the dice: `load(faces, rolls)` makes the next so many rolls of any WarDice go on until they
 * show these faces in turn. It gives the number of rolls since the last call.
 */
export function loadedDice(): (faces: number[], rolls: number) => number {
  const WarDice = watchable("WarDice");
  return inSandbox(`({ prototype }) => {
      const { roll } = prototype;
      let [faces, left, rolls, isRolling] = [[], 0, 0, false];
      if (roll) Reflect.set(prototype, "roll", function (...given) {
        if (isRolling) return roll.apply(this, given);
        isRolling = true;
        const result = roll.apply(this, given);
        const wanted = faces[rolls++ % faces.length];
        if (left-- > 0) for (let n = 0; n < 250 && this.value !== wanted; n++) roll.apply(this, given);
        isRolling = false;
        return result;
      });
      return (next, times) => {
        const seen = rolls;
        [faces, left, rolls] = [next, times, 0];
        return seen;
      };
    }`)(WarDice);
}

/** Gives a function that lists the calls that are under way, each with its name and place. */
export function callStack(): () => string[] {
  const stack = inSandbox("() => new Error().stack");
  return () => String(stack()).split("\n");
}

/** What was rolled during some action. */
export interface Rolled {
  /** The cups, once for each rollAll(). Where those calls cannot be seen, the dice. */
  objects: unknown[];
  /** How many of those one throw of one cup makes. It is 0 if nothing could be seen. */
  perThrow: number;
  /** How many different ones that is. */
  perCup: number;
}

/** Call it before the cups are made. It gives a function that watches an action. */
export function watchThrows(numberOfDice: number): (action: () => unknown) => Promise<Rolled> {
  const [cups, dice] = [new Calls(), new Calls()];
  watchCalls(watchable("WarDiceCup").prototype, "rollAll", (cup) => cups.add(cup));
  watchRolls((die) => dice.add(die));

  const cup = new student.WarDiceCup(numberOfDice);
  for (const calls of [cups, dice]) calls.ignoreAsManyFirstCalls();
  const oneThrow = (calls: Calls): unknown[] => {
    calls.take();
    cup.rollAll();
    return calls.take();
  };

  return async (action) => {
    for (const calls of [cups, dice]) calls.take();
    await action();
    const ofCups = cups.take();
    const [calls, objects] = ofCups.length > 0 ? [cups, ofCups] : [dice, dice.take()];
    // Dice tell nothing of the throws of a cup that rolls them now more times, now fewer.
    const [first = [], ...later] = upTo(calls === cups ? 1 : 60).map(() => oneThrow(calls));
    if (later.some(({ length }) => length !== first.length))
      return { objects: [], perThrow: 0, perCup: 0 };
    return { objects, perThrow: first.length, perCup: new Set(first).size };
  };
}

/** Leaves out the calls that an object gets while it is being made: a constructor may roll. */
class Calls {
  private objects: unknown[] = [];
  private readonly counts = new Map<unknown, number>();
  private ignored = 0;

  add(object: unknown): void {
    const count = (this.counts.get(object) ?? 0) + 1;
    this.counts.set(object, count);
    if (count > this.ignored) this.objects.push(object);
  }

  ignoreAsManyFirstCalls(): void {
    this.ignored = Math.max(0, ...this.counts.values());
    this.objects = [];
  }

  take(): unknown[] {
    return this.objects.splice(0);
  }
}
