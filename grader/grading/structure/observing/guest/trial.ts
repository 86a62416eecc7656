// One use of one public member, on a new object.
import type { Experiment, Opening, TypeId } from "../types.js";
import { Arguments, CALLERS_NUMBER, type Choices, ordinary, type Recipe } from "./arguments.js";
import { answersOf, belongingsOf, call, type Setup, secretsOf, signaturesOf } from "./holder.js";
import { Outsider } from "./outsider.js";
import { attempt, isObject, keyOf, type Part, partsOf, startsWith } from "./parts.js";

export type Report = (how: Opening["how"], path: string[]) => void;
type Tried = Experiment["tried"][number];

/** A holder before the call. */
interface Before {
  parts: Part[];
  belongings: Part[];
  answers: string;
}

const MOST_TEXTS = 8;
/** All that callers have made. A class may remember it from one trial to the next. */
const callers = new WeakSet<object>();

export class Trial {
  private readonly before = new Map<object, Before>();
  private readonly places = new Map<object, Set<string>>();
  /** Objects of the subject's class that the call made. */
  private readonly offspring = new Set<object>();
  private readonly arguments: Arguments;
  private readonly outsider: Outsider;
  private texts: () => string[] = () => [""];
  private hasFound = false;

  constructor(
    private readonly setup: Setup,
    private readonly choices: Choices,
    private readonly onOpening: Report,
  ) {
    this.arguments = new Arguments(setup.types, {
      texts: () => this.texts(),
      holder: (type) => (type === setup.type ? this.holder(2) : undefined),
      own: (object) => {
        const secrets =
          setup.secret.kind === "object"
            ? secretsOf({ object }, { ...setup, fields: ["object"] })
            : [];
        for (const each of [object, ...secrets.map(({ value }) => value)])
          callers.add(each as object);
      },
      receive: (value, type) => this.outsider.take(value, type),
    });
    this.outsider = new Outsider(setup, {
      holders: this.places,
      make: (type) => this.arguments.make(type, { ...ordinary(), number: () => CALLERS_NUMBER }),
      isOwn: (value) => callers.has(value),
      meet: (holder) => void (this.before.has(holder) || this.offspring.add(holder)),
      laidOpen: (path) => this.report("hands out", path),
    });
  }

  /** A new object of the subject's class, on which each required method has been called so often. */
  holder(uses: number, recipe: Recipe = this.arguments.ordinary): object {
    const { setup } = this;
    const holder = this.construct(recipe);
    for (let turn = 0; turn < uses; turn++) this.use(holder);
    const belongings = belongingsOf(holder, setup);
    const parts = partsOf(holder, setup.fields);
    this.before.set(holder, { parts, belongings, answers: answersOf(holder, setup) });
    this.places.set(holder, new Set(belongings.map(({ place }) => place)));
    return holder;
  }

  construct(recipe: Recipe): object {
    const type = this.setup.types[this.setup.type];
    const parameters = (type?.kind === "object" && type.made?.parameters) || [];
    return new this.setup.Subject(
      ...parameters.map((each) => this.arguments.make(each, recipe, 2)),
    );
  }

  use(holder: object, methods = this.setup.required): void {
    for (const method of methods) {
      const parameters = signaturesOf(method.type, this.setup.types)[0]?.parameters ?? [];
      const make = (id: TypeId): unknown =>
        id === this.setup.type ? holder : this.arguments.make(id, this.arguments.ordinary);
      attempt(() => call(holder, method, parameters.map(make)));
    }
  }

  run(member: Tried, holder: object): void {
    const { setup, choices, outsider } = this;
    const target = member.isStatic ? setup.Subject : holder;
    const key = keyOf(member.name);
    let texts: string[] | undefined;
    this.texts = () => (texts ??= this.textsFor(member, holder));
    const signatures = signaturesOf(member.type, setup.types);
    const isMethod =
      signatures.length > 0 && typeof attempt(() => Reflect.get(target, key)) === "function";
    const isWrite = !isMethod && member.takes !== undefined && choices.choose([true, false]);
    const signature = isMethod ? choices.choose(signatures) : undefined;
    const types = signature?.parameters ?? (isWrite ? [member.takes as TypeId] : []);
    const args = types.map((each) => this.arguments.make(each, choices.recipe()));
    const act = (): unknown => {
      if (isMethod) return call(target, member, args);
      return isWrite ? Reflect.set(target, key, args[0]) : Reflect.get(target, key);
    };

    const result = attempt(act);
    this.findReplaced();
    if (!this.hasFound) this.findChanged();
    if (!this.hasFound) outsider.take(result, signature?.result ?? member.type);
    for (const [at, each] of args.entries())
      if (isObject(each) && !this.hasFound) outsider.take(each, types[at] as TypeId);
    if (!this.hasFound) this.findShared();
    if (!this.hasFound && args.length > 0) this.findOverwritten(act);
    // A listener hears nothing until the object is used.
    if (args.some((each) => Object(each) === each)) this.use(holder);
  }

  /** Reads a public static field, in which anything that was called may have left something. */
  read(member: Tried): void {
    this.outsider.take(
      attempt(() => Reflect.get(this.setup.Subject, keyOf(member.name))),
      member.type,
    );
  }

  findChanged(): void {
    for (const [holder, { answers }] of this.before)
      if (answersOf(holder, this.setup) !== answers) this.report("changes", []);
  }

  findShared(): void {
    const { setup } = this;
    const holders = [...this.before.keys(), ...this.offspring];
    for (const each of setup.takesMore ? [] : this.offspring) {
      const kept = secretsOf(each, setup).find(({ value }) => isCallers(value));
      if (kept) this.report("replaces", kept.path);
    }
    // What never changes may be shared.
    if (holders.length < 2 || setup.fixed.length > 0) return;
    if (setup.secret.kind === "results") return void this.findSharedResults(holders);
    if (setup.secret.kind === "collection") return;
    const owners = new Map<unknown, object>();
    for (const holder of holders) {
      for (const { value, path } of belongingsOf(holder, setup)) {
        if ((owners.get(value) ?? holder) !== holder && !isCallers(value))
          this.report("shares", path);
        owners.set(value, holder);
      }
    }
  }

  /** Results may lie in objects that never change, so only a change in two holders at once counts. */
  private findSharedResults([first, ...others]: object[]): void {
    const before = secretsOf(first as object, this.setup);
    for (const each of others) this.use(each);
    const after = secretsOf(first as object, this.setup);
    const moved = after.find(({ value }, at) => value !== before[at]?.value);
    if (moved) this.report("shares", moved.path);
  }

  /** Something of the caller's has come in, and something of its kind has gone. */
  private findReplaced(): void {
    for (const [holder, before] of this.before) {
      const now = belongingsOf(holder, this.setup);
      const gone = before.belongings.filter(
        ({ value }) => isObject(value) && !now.some((each) => each.value === value),
      );
      const come = now.find(
        ({ value }) =>
          isCallers(value) &&
          !before.belongings.some((each) => each.value === value) &&
          gone.some((each) => Array.isArray(each.value) === Array.isArray(value)),
      );
      if (come) this.report("replaces", come.path);
    }
  }

  /** A number of the caller's has taken a place. If a second call moves it on, it was only added. */
  private findOverwritten(act: () => unknown): void {
    const { setup } = this;
    if (!["results", "collection"].includes(setup.secret.kind) || setup.fixed.length > 0) return;
    const taken = (holder: object, { parts }: Before): Part[] => {
      const others = [...this.before].flatMap(([other, its]) =>
        other === holder ? [] : its.belongings,
      );
      const given = [
        CALLERS_NUMBER,
        ...others.map(({ value }) => value).filter((each) => typeof each === "number"),
      ];
      const secrets = secretsOf(holder, setup);
      return partsOf(holder, setup.fields).filter(
        ({ path, place, value }) =>
          given.includes(value as number) &&
          secrets.some((secret) => startsWith(path, secret.path)) &&
          !parts.some((old) => old.place === place && old.value === value),
      );
    };
    const state = (): Part[] =>
      [...this.before].flatMap(([holder, before]) => taken(holder, before));
    const show = (parts: Part[]): string => JSON.stringify(parts);
    const first = state();
    if (first.length === 0 || !attempt(() => [act()]) || show(state()) !== show(first)) return;
    for (const { path } of first) this.report("replaces", path);
  }

  /** What the member's code spells out, the names in the object, and what another object says of itself. */
  private textsFor(member: Tried, holder: object): string[] {
    const other = this.holder(2);
    const said = this.setup.tried.flatMap((each) => {
      const [signature] = signaturesOf(each.type, this.setup.types);
      const isSaying =
        signature?.parameters.length === 0 && this.setup.types[signature.result]?.kind === "string";
      return isSaying ? [attempt(() => call(other, each, []))] : [];
    });
    const parts = partsOf(holder, this.setup.fields);
    const json = JSON.stringify(
      Object.fromEntries(member.texts.map((text) => [text, CALLERS_NUMBER])),
    );
    const all = [
      ...said,
      json,
      `${CALLERS_NUMBER}`,
      ...parts.map(({ value }) => value),
      ...member.texts,
    ];
    return [...new Set(all.filter((each) => typeof each === "string"))].slice(0, MOST_TEXTS);
  }

  private report(how: Opening["how"], path: string[]): void {
    this.hasFound = true;
    this.onOpening(how, path);
  }
}

function isCallers(value: unknown): boolean {
  return isObject(value) && callers.has(value);
}
