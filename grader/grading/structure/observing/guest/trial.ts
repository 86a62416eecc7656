// One use of one public member, on a new object.
import {
  type Experiment,
  type MemberInfo,
  type Opening,
  signaturesOf,
  type TypeId,
} from "../types.js";
import {
  Arguments,
  CALLERS_NUMBER,
  type Choices,
  callers,
  ordinary,
  type Recipe,
} from "./arguments.js";
import {
  type Before,
  changed,
  kept,
  overwritten,
  replaced,
  shared,
  snapshotOf,
} from "./effects.js";
import { call, type Setup, secretsOf } from "./holder.js";
import { Outsider } from "./outsider.js";
import { attempt, isInstance, keyOf, partsOf } from "./parts.js";

export type Report = (how: Opening["how"], path: string[]) => void;
type Tried = Experiment["tried"][number];

const MOST_TEXTS = 8;

export class Trial {
  private readonly before: Before = new Map();
  /** Objects of the subject's class that the call made. */
  private readonly offspring = new Set<object>();
  private readonly arguments: Arguments;
  private readonly outsider: Outsider;
  private texts: () => string[] = () => [...this.setup.accepted, ""];
  /** Whether an argument is a holder's own item. If that is then shared, it is the caller's doing. */
  private hasLent = false;
  private found: Opening["how"] | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly choices: Choices,
    private readonly onOpening: Report,
  ) {
    this.arguments = new Arguments(setup.types, {
      texts: () => this.texts(),
      given: (type, recipe) => this.given(type, recipe),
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
      holders: this.before,
      make: (type) => this.arguments.make(type, choices.recipe()),
      meet: (holder) => void (this.before.has(holder) || this.offspring.add(holder)),
      laidOpen: (path) => this.report("hands out", [path]),
    });
  }

  /** A new object of the subject's class, on which each required method has been called so often. */
  holder(uses: number, recipe: Recipe = this.arguments.ordinary): object {
    const holder = this.construct(recipe);
    for (let turn = 0; turn < uses; turn++) this.use(holder);
    this.before.set(holder, snapshotOf(holder, this.setup));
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
    for (const method of methods) this.callOnce(holder, method);
  }

  /** Whether a new object's method takes the text without throwing. */
  accepts(method: MemberInfo, text: string): boolean {
    this.texts = () => [text];
    return this.callOnce(this.construct(this.arguments.ordinary), method);
  }

  /** False if it throws. */
  private callOnce(holder: object, method: MemberInfo): boolean {
    const parameters = signaturesOf(method.type, this.setup.types)[0]?.parameters ?? [];
    const make = (id: TypeId): unknown =>
      id === this.setup.type ? holder : this.arguments.make(id, this.arguments.ordinary);
    return !!attempt(() => [call(holder, method, parameters.map(make))]);
  }

  run(member: Tried, holder: object): void {
    const { setup, choices, outsider } = this;
    const target = member.isStatic ? setup.Subject : holder;
    const key = keyOf(member.name);
    let texts: string[] | undefined;
    this.texts = () => {
      // To find texts is to use a holder, whose methods may take texts too.
      if (texts) return texts;
      texts = [...setup.accepted, ""];
      texts = this.textsFor(member, holder);
      return texts;
    };
    const signatures = signaturesOf(member.type, setup.types);
    const isMethod =
      signatures.length > 0 && typeof attempt(() => Reflect.get(target, key)) === "function";
    const isWrite = !isMethod && member.takes !== undefined && choices.choose([true, false]);
    const signature = isMethod ? choices.choose(signatures) : undefined;
    const types = signature?.parameters ?? (isWrite ? [member.takes as TypeId] : []);
    const args = types.map((each) => this.arguments.make(each, choices.recipe()));
    const act = (given: unknown[]): unknown => {
      if (isMethod) return call(target, member, given);
      return isWrite ? Reflect.set(target, key, given[0]) : Reflect.get(target, key);
    };

    const result = attempt(() => act(args));
    this.findChanges();
    if (args.length > 0) this.report("replaces", overwritten(this.before, setup, args, act));
    if (this.found) return;
    // What comes out may do its harm later, as a generator does.
    outsider.take(result, signature?.result ?? member.type);
    for (const [at, each] of args.entries()) outsider.take(each, types[at] as TypeId);
    this.findChanges();
    if (!this.hasLent) this.findSharing();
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

  findChanges(): void {
    this.report("replaces", replaced(this.before, this.setup));
    this.report("changes", changed(this.before, this.setup));
  }

  findSharing(): void {
    const { setup } = this;
    if (!setup.takesMore) this.report("keeps", kept([...this.offspring], setup));
    const holders = [...this.before.keys(), ...this.offspring];
    this.report(
      "shares",
      shared(holders, setup, (each) => this.use(each)),
    );
  }

  /** Another holder, unlike the first or just like it, or at times an item of the first one's array. */
  private given(id: TypeId, recipe: Recipe): object | undefined {
    const { type, types, secret } = this.setup;
    if (id === type) return this.holder(2, recipe.choose([this.arguments.ordinary, ordinary()]));
    const [info, [first]] = [types[id], this.before.values()];
    const by = secret.kind === "array" && info?.kind === "object" && info.made?.by;
    const item = by && first?.belongings.find(({ value }) => isInstance(value, [by]));
    if (!item || recipe.choose([true, false])) return undefined;
    this.hasLent = true;
    return item.value as object;
  }

  /** What the class accepts, what the member's code spells out, the names in the object, and what another object says of itself. */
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
      ...this.setup.accepted,
      ...said,
      json,
      `${CALLERS_NUMBER}`,
      ...parts.map(({ value }) => value),
      ...member.texts,
    ];
    return [...new Set(all.filter((each) => typeof each === "string"))].slice(0, MOST_TEXTS);
  }

  /** A trial reports one kind of opening: what it finds later may only follow from the first. */
  private report(how: Opening["how"], paths: string[][]): void {
    if (paths.length > 0) this.found ??= how;
    if (this.found === how) for (const path of paths) this.onOpening(how, path);
  }
}
