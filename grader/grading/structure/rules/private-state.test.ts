import { cases } from "../../../../test-support/rule-cases.js";

const SHOW = 'toString() { return ""; }';

const cup = (code) => `import { Dice } from "./dice.js"; import { WarDice } from "./war-dice.js";
  const two = () => [new WarDice(), new WarDice()];
  interface Rollable { roll(): void } class Bag { items = two(); } class Hidden { private dice: Dice[] = []; }
  export class WarDiceCup extends Object { ${code}
  constructor(n: number) { super(); } rollAll() { (this as any).tell?.(); } point() { return 1; } override ${SHOW} }`;

cases("dice-war/war-dice-cup", cup, [
  ["ok", "private dice: Dice[] = [];"],
  ["ok", "#dice: ReadonlyArray<WarDice> = []; get dice() { return this.#dice; }"],
  ["ok", "private dice = Array.from({ length: 2 }, () => new WarDice()); history: number[] = [];"],
  ["ok", "private dice = new Array(3);"],
  ["ok", "private dice?: (WarDice | null)[];"],
  ["ok", "private dice: Rollable[] = [];"],
  ["ok", "private dice: Readonly<WarDice>[] = [];"],
  ["ok", "private bag = new Bag();"],
  ...[
    "get all() { return [...this.d]; }",
    "get all(): Iterable<WarDice> { return this.d; }",
    "get all(): readonly WarDice[] { return this.d; }",
    "all() { return this.d.filter(Boolean); } first() { return this.d[0]; }",
    "private get all() { return this.d; } private set all(d) { this.d = d; }",
    "get all() { return this.d.slice(); } private set all(d) { this.d = d; }",
    "resize(n: number) { this.d = Array.from({ length: n }, () => new WarDice()); }",
    "add(die: WarDice) { this.d = [...this.d, die]; return this; }",
    "add(...more: WarDice[]) { this.d.push(...more); }",
    "*[Symbol.iterator]() { yield* this.d; } *each() { for (const die of this.d) yield die; }",
    "state() { const dice = [...this.d]; return { dice }; }",
    "swap(a: number, b: number) { [this.d[a], this.d[b]] = [this.d[b], this.d[a]]; }",
    "drop(die: WarDice) { this.d = this.d.filter((each) => each !== die); }",
    "pass(die: WarDice, to: WarDiceCup) { this.d = this.d.filter((each) => each !== die); to.d.push(die); }",
    "with(die: WarDice) { const cup = new WarDiceCup(0); cup.d.push(die); return cup; }",
    "renew(place: number) { this.d[place] = new WarDice(); }",
    "all() { return Object.freeze(this.d) as WarDice[]; }",
    "all() { let d = this.d; d = d.slice(); return d; }",
    "each(use: (die: WarDice) => void) { for (const die of this.d) use(die); use(this.d[0]); }",
    "look(use: (all: readonly WarDice[]) => void) { use(this.d); }",
    "onRoll?: (all: WarDice[]) => void; tell() { this.onRoll?.([...this.d]); }",
    "#to: ((all: WarDice[]) => void)[] = []; on(f: (all: WarDice[]) => void) { this.#to.push(f); } tell() { for (const f of this.#to) f([...this.d]); }",
    "#to?: (all: readonly WarDice[]) => void; on(f: (all: readonly WarDice[]) => void) { this.#to = f; } tell() { this.#to?.(this.d); }",
    "#size = (all: WarDice[]) => all.length; size() { return this.#size(this.d); }",
    "look(use: (all: WarDice[]) => void) { use([...this.d]); }",
    "each(use: (die: WarDice, index: number) => void) { this.d.forEach(use); }",
    "each(use: (die: WarDice, index: number, all: readonly WarDice[]) => void) { this.d.forEach(use); }",
    "each(use: (die: WarDice, index: number, all: WarDice[]) => void) { [...this.d].forEach(use); }",
    "static of(cup: WarDiceCup) { return [...cup.d]; }",
    "static of(cup: WarDiceCup) { cup = new WarDiceCup(1); return cup.d; }",
    "private static of(cup: WarDiceCup) { return cup.d; }",
    "static from(d: WarDice[]) { const cup = new WarDiceCup(0); cup.d = [...d]; return cup; }",
    "static d: WarDice[] = []; static spare() { return this.d; }",
    "empty(n: number) { Object.assign(this, { d: [new WarDice()] }); }",
    "all() { return Object.assign([], this.d); }",
    "get copy() { return [...this.d]; } all() { const { copy } = this; return copy; }",
    "async all(): Promise<readonly WarDice[]> { return this.d; }",
    "clone() { const cup = new WarDiceCup(0); cup.d = this.d.map(() => new WarDice()); return cup; }",
    "state() { const it = { dice: this.d }; it.dice = [...it.dice]; return it; }",
    "state() { return new Map([['dice', [...this.d]]]); }",
    "like(other: WarDice[]) { this.d = Array.from({ length: other.length }, () => new WarDice()); }",
    "static last: WarDice[] = []; note() { WarDiceCup.last = [...this.d]; }",
    "add(die: WarDice) { const more = [...this.d, die]; this.d = more; }",
    "like(other: WarDice[]) { this.d = other.map(() => new WarDice()); }",
    "into(list: WarDice[]) { list.push(...this.d); }",
    "reader(): () => readonly WarDice[] { return () => this.d; }",
  ].map((member) => ["ok", `private d: WarDice[] = two(); ${member}`]),
  ...[
    "get all() { return this.d; }",
    "getDice = (): Dice[] | null => this.d ?? null;",
    "all(): any { return this.d; }",
    "private own() { return this.d; } all() { return this.own().reverse(); }",
    "state() { return { dice: this.d }; }",
    "look(use: (all: WarDice[]) => void) { use(this.d); }",
    "onRoll?: (all: WarDice[]) => void; tell() { this.onRoll?.(this.d); }",
    "#to: ((all: WarDice[]) => void)[] = []; on(f: (all: WarDice[]) => void) { this.#to.push(f); } tell() { this.#to.forEach((f) => f(this.d)); }",
    "#to?: (all: WarDice[]) => void; on(f: (all: WarDice[]) => void) { this.#to = f; } tell() { this.#to?.(this.d); }",
    "all() { Object.freeze(this); return this.d; }",
    "static of(cup: WarDiceCup) { return cup.d; }",
    "each(use: (die: WarDice, index: number, all: WarDice[]) => void) { this.d.forEach(use); }",
    "state() { return Object.assign({}, { dice: this.d }); }",
    "all() { const { d } = this; return d; }",
    "async all() { return this.d; }",
    "reader() { return () => this.d; }",
    'all() { return this["d"]; }',
    "state() { const dice = this.d; return { dice }; }",
    "all() { return this.d.length > 0 && this.d; }",
    "all() { return Promise.resolve(this.d); }",
    "state() { return new Map([['dice', this.d]]); }",
    "state() { const it = { dice: this.d }; return it; }",
    "bag() { const bag = new Bag(); bag.items = this.d; return bag; }",
    "static all = new WeakMap<WarDiceCup, WarDice[]>(); tell() { WarDiceCup.all.set(this, this.d); }",
    "static last: WarDice[] = []; note() { WarDiceCup.last = this.d; }",
    "into(out: { dice: WarDice[] }) { out.dice = this.d; }",
    "state() { const d = this.d; return { get dice() { return d; } }; }",
    "*rows() { yield this.d; }",
    "all(): WarDice[] { return (this as any).d; }",
  ].map((member) => ["holds-array storage-handed-out", `private d: WarDice[] = two(); ${member}`]),
  ["holds-array storage-handed-out", "#bag = new Bag(); get all() { return this.#bag.items; }"],
  ["holds-array storage-replaced", "#d: WarDice[] = two(); set all(d: WarDice[]) { this.#d = d; }"],
  [
    "holds-array storage-replaced",
    "#d: WarDice[] = two(); load(d: readonly WarDice[]) { this.#d = [...d]; }",
  ],
  ...[
    "static load(cup: WarDiceCup, d: WarDice[]) { cup.d = d; }",
    "load(d: WarDice[]) { Object.assign(this, { d }); }",
    "load(d: WarDice[]) { this.d.length = 0; this.d.push(...d); }",
    "load(...d: WarDice[]) { this.d.splice(0, this.d.length, ...d); }",
    "swap(place: number, die: WarDice) { this.d[place] = die; }",
    "load({ dice }: { dice: WarDice[] }) { this.d = dice; }",
    "with(d: WarDice[]): WarDiceCup { return Object.assign(new WarDiceCup(0), { d }); }",
    "static from(d: WarDice[]) { const cup = new WarDiceCup(0); cup.d = d; return cup; }",
    "swap(old: WarDice, die: WarDice) { const at = this.d.indexOf(old); if (at >= 0) this.d[at] = die; }",
    "edit() { return { put: (place: number, die: WarDice) => { this.d[place] = die; } }; }",
    "swap(place: number, die: WarDice) { this.d.splice(place, 1, die); }",
    "private use(d: WarDice[]) { this.d = d; } load(d: WarDice[]) { this.use(d); }",
    "load(state: { d: WarDice[] }) { Object.assign(this, state); }",
  ].map((member) => ["holds-array storage-replaced", `private d: WarDice[] = two(); ${member}`]),
  ...[
    "clone() { const cup = new WarDiceCup(0); cup.d = this.d; return cup; }",
    "clone() { const cup = new WarDiceCup(0); cup.d = [...this.d]; return cup; }",
    "take(other: WarDiceCup) { this.d = other.d; }",
  ].map((member) => ["holds-array storage-shared", `private d: WarDice[] = two(); ${member}`]),
  ["holds-array storage-public", "dice: WarDice[] = [];"],
  ["holds-array storage-public", "readonly _dice = new Array(3);"],
  ["holds-array storage-public", "private spare: WarDice[] = []; dice: Dice[] = [];"],
  ["holds-array storage-protected", "protected dice: WarDice[] = [];"],
  ["holds-array storage-is-static", "private static dice: WarDice[] = [];"],
  ["holds-array not-an-array", "private dice = new Set<WarDice>();"],
  ["holds-array storage-missing", "private values: number[] = [];"],
]);

const game = (code) => `import { WarDiceCup as Cup } from "./war-dice-cup.js";
  class Player { cup = new Cup(1); points = 0; add(n: number) { this.points += n; } }
  class Scoring extends Cup { private sum = 0; play() { this.sum += this.point(); } }
  class Tally { total = 0; add(n: number) { this.total = this.total + n; } }
  class Seat { next: Seat = this; cup = new Cup(1); points = 0; }
  type Box<T> = { it: T };
  type View = Readonly<Player>;
  class Purse { #n = 0; read() { return this.#n; } put(n: number) { this.#n = n; } }
  const side = () => { const cup = new Cup(1); return { play() { return cup.point(); } }; };
  export class Game { constructor(dice: number, rounds: number) {} startGame() {} ${code} }`;
const CUPS = "private a = new Cup(1); private b = new Cup(1);";
const round = (body = "this.p += this.a.point(); this.q += this.b.point();") =>
  `playRound() { ${body} }`;
const POINTS = "private p = 0; private q = 0;";

cases("dice-war/game", game, [
  ["ok", `${CUPS} ${POINTS} round = 0; name = ""; ${round()}`],
  [
    "ok",
    `${CUPS} ${POINTS} last = 0; ${round("this.last = this.a.point(); this.p += this.last; this.q += 1 * this.b.point();")}`,
  ],
  [
    "ok",
    `${CUPS} ${POINTS} log: string[] = []; wins = 0; ${round("this.p += this.a.point(); this.log.push(String(this.p)); if (this.p > 1) this.wins += 1;")}`,
  ],
  [
    "ok",
    `${CUPS} ${POINTS} get total() { return this.p; } ${round("[this.p, this.q] = [this.a.point(), 1];")}`,
  ],
  ["ok", `#a = new Player(); #b = new Player(); ${round("this.#a.add(this.#a.cup.point());")}`],
  ["ok", `private players: Player[] = []; ${round("")}`],
  ["ok", `private first = new Seat(); ${round("")}`],
  ["ok", `private deep!: Box<Box<Box<Box<Box<Box<[Player, Player]>>>>>>; ${round("")}`],
  ["ok", `private sides = [side(), side()] as const; ${round("")}`],
  ["ok", `private cups = new Map<string, Cup>(); private totals = [0, 0]; ${round("")}`],
  ["ok", `private cups!: [Cup, Cup]; private totals = { a: 0, b: 0 }; ${round("")}`],
  ["ok", `private sides!: Record<"a" | "b", { cup: Cup; points: number }>; ${round("")}`],
  ["ok", `private a: any; private b: any; ${round("")}`],
  [
    "ok",
    `${CUPS} private t = [0, 0]; last = 0; ${round("const t = this.t; this.last = this.a.point(); t[0] += this.last;")}`,
  ],
  [
    "ok",
    `${CUPS} ${POINTS} last = 0; ${round("this.last = this.a.point(); [this.p, this.q] = [this.p + this.last, this.q];")}`,
  ],
  [
    "holds-results storage-public",
    `${CUPS} p = 0; q = 0; ${round('for (const key of ["p", "q"] as const) this[key] += this.a.point();')}`,
  ],
  ["ok", `private a!: Scoring; private b!: Scoring; ${round("this.a.play();")}`],
  [
    "holds-WarDiceCup storage-public",
    `private a = new Cup(1); b = new Cup(1); ${POINTS} ${round()}`,
  ],
  ...[
    ["ok", "points() { return this.#all.map((each) => each.points); }"],
    ["ok", "copies() { return this.#all.map(({ points }) => ({ points })); }"],
    ["ok", "each(use: (side: { readonly points: number }) => void) { this.#all.forEach(use); }"],
    ["ok", "each(use: (points: number) => void) { for (const it of this.#all) use(it.points); }"],
    ...[
      "best() { const [a, b] = this.#all; return a.points > b.points ? a.points : b.points; }",
      "best() { const { points } = this.#all.reduce((a, b) => (a.points > b.points ? a : b)); return { points }; }",
      "rows() { return this.#all.map((each) => ({ ...each, cup: String(each.cup) })); }",
      "rows() { return this.#all.map(({ cup, ...rest }) => rest); }",
      "rows() { const rows = []; for (const it of this.#all) rows.push({ points: it.points }); return rows; }",
      "get all(): readonly Player[] { return this.#all; } first(): Readonly<Player> { return this.#all[0]; }",
      "copy() { const it = new Player(); it.points = this.#all[0].points; return it; }",
      "reset(names: string[]) { this.#all = names.map(() => new Player()); }",
      "first(): View { return this.#all[0]; }",
      "bonus(n: number) { this.#all[0].add(n); }",
    ].map((member) => ["ok", member]),
    ...[
      "get best() { const [a, b] = this.#all; return a.points > b.points ? a : b; }",
      "best() { return this.#all.reduce((a, b) => (a.points > b.points ? a : b)); }",
      "best() { let best = this.#all[0]; for (const it of this.#all) if (it.points > best.points) best = it; return best; }",
      "best() { return [...this.#all].sort((a, b) => b.points - a.points)[0]; }",
      "find(n: number) { return this.#all.find((each) => each.points === n); }",
      "all() { return [...this.#all]; }",
      "cups() { return Array.from(this.#all, (each) => each.cup); }",
      "cups() { return Object.fromEntries(this.#all.map((each, at) => [at, each.cup] as const)); }",
      "rows() { return this.#all.map((each) => ({ ...each })); }",
      "cups() { const cups: Cup[] = []; for (const { cup } of this.#all) cups.push(cup); return cups; }",
      "*[Symbol.iterator]() { yield* this.#all; }",
    ].map((member) => ["holds-WarDiceCup storage-handed-out", member]),
    [
      "holds-results storage-replaced",
      "load(all: number[]) { this.#all.forEach((each, at) => { each.points = all[at]; }); }",
    ],
    ["holds-WarDiceCup storage-handed-out", "cups() { return this.#all.map((each) => each.cup); }"],
    [
      "holds-WarDiceCup storage-handed-out",
      "each(use: (side: Player) => void) { this.#all.forEach(use); }",
    ],
    [
      "holds-WarDiceCup storage-handed-out",
      "each(use: (cup: Cup) => void) { for (const it of this.#all) use(it.cup); }",
    ],
  ].map(([expected, member]) => [
    expected,
    `#all = [new Player(), new Player()]; ${member} ${round("for (const it of this.#all) it.add(it.cup.point());")}`,
  ]),
  ["holds-WarDiceCup storage-protected", `protected players: Player[] = []; ${round("")}`],
  ["holds-WarDiceCup storage-missing", `private a = new Cup(1); ${POINTS} ${round("")}`],
  ["holds-WarDiceCup storage-missing", `private a = new Player(); ${round("")}`],
  ["holds-WarDiceCup storage-is-static", `private static cups: Cup[] = []; ${round("")}`],
  ...[
    ["ok", "round = 0; again() { return this.round ? this : null; }"],
    ["ok", "get cup(): Readonly<Cup> { return this.a; }"],
    ["ok", "get cup(): { point(): number } { return this.a; }"],
    ["ok", "scores() { return { p: this.p, q: this.q }; } reset() { this.p = 0; }"],
    ["ok", "private n = 1; set rounds(n: number) { this.n = n; } add(n: number) { this.p += n; }"],
    ["ok", "startedAt = Date.now(); turn(cup: Cup) { cup.rollAll(); return cup; }"],
    ["holds-WarDiceCup storage-handed-out", "get cup() { return this.a; }"],
    ["holds-WarDiceCup storage-handed-out", "cups() { return [this.a, this.b]; }"],
    [
      "ok",
      "cups(): readonly Cup[] { return [this.a, this.b]; } all() { return [this.p, this.q]; }",
    ],
    [
      "holds-WarDiceCup storage-handed-out",
      "each(use: (cup: Cup) => void) { [this.a, this.b].forEach(use); }",
    ],
    [
      "holds-results storage-replaced",
      "load(state: { p: number }) { Object.assign(this, state); }",
    ],
    ["ok", "private n = 1; configure(options: { n: number }) { Object.assign(this, options); }"],
    ...[
      "load(saved: { p: number }) { this.p = saved.p; }",
      "load({ p }: { p?: number }) { this.p = p ?? this.p; }",
      "load(saved: { p: number }) { ({ p: this.p } = saved); }",
      "load(saved: number[]) { const [p] = saved; this.p = p < 0 ? 0 : p; }",
      "load(text: string) { const saved = JSON.parse(text); this.p = saved.p; }",
      "load(text: string) { [this.p, this.q] = text.split(',').map(Number); }",
      "update(change: (p: number) => number) { this.p = change(this.p); }",
      "load(other: Game) { this.p = other.p; }",
    ].map((member) => ["holds-results storage-replaced", member]),
    ["ok", "reset(n: number) { this.a = new Cup(n); this.b = new Cup(n); this.p = this.q = 0; }"],
    ["ok", "reset(options: { keep: boolean }) { this.p = options.keep ? this.p : 0; }"],
    ["ok", "private n = 1; private m = 1; set(key: 'n' | 'm', to: number) { this[key] = to; }"],
    [
      "ok",
      "static from(saved: { p: number }) { const it = new Game(1, 1); it.p = saved.p; return it; }",
    ],
    [
      "holds-WarDiceCup storage-handed-out",
      "static best?: Cup; private first = (Game.best ??= this.a) && 1;",
    ],
    ["holds-WarDiceCup storage-replaced", "setCup(cup: Cup) { this.b = cup; }"],
    ["holds-results storage-replaced", "set points(n: number) { this.p = n; }"],
    ["holds-results storage-replaced", "set points(n: number) { this.p = Math.max(0, n); }"],
    ["holds-results storage-replaced", "load(p: number, q: number) { [this.p, this.q] = [p, q]; }"],
  ].map(([expected, member]) => [expected, `${CUPS} ${POINTS} ${member} ${round()}`]),
  ...[
    ["ok", "get totals() { return { ...this.#t }; } last = 0;"],
    ["ok", "get totals(): Readonly<{ p: number }> { return this.#t; }"],
    ["ok", "get totals(): { readonly p: number } { return this.#t; }"],
    ["ok", "setRounds(n: number) { this.#t.rounds = n; }"],
    ["ok", "setRounds(rounds: number) { this.#t = { ...this.#t, rounds }; }"],
    ["ok", "suppose(p: number) { const it = { ...this.#t }; it.p = p; return it; }"],
    [
      "ok",
      "pair() { return [this.#t.p, { ...this.#t }]; } all() { return Object.values(this.#t); }",
    ],
    ["holds-results storage-replaced", "set(p: number) { this.#t = { ...this.#t, p }; }"],
    [
      "holds-results storage-replaced",
      "load(t: { p: number; q: number }) { this.#t = { ...t, rounds: 1 }; }",
    ],
    ["holds-results storage-handed-out", "get totals() { return this.#t; }"],
    ["holds-results storage-replaced", "setPoints(n: number) { this.#t.p = n; }"],
  ].map(([expected, member]) => [
    expected,
    `${CUPS} #t = { p: 0, q: 0, rounds: 1 }; ${member} ${round("this.#t.p += this.a.point(); this.#t.q += this.b.point();")}`,
  ]),
  ...[
    ["ok", "get total() { return this.#t[0].read(); }"],
    ["holds-results storage-handed-out", "get total() { return this.#t[0]; }"],
    ["holds-results storage-replaced", "load(n: number) { this.#t[0].put(n); }"],
  ].map(([expected, member]) => [
    expected,
    `${CUPS} #t = [new Purse(), new Purse()]; ${member} ${round("for (const it of this.#t) it.put(it.read() + this.a.point());")}`,
  ]),
  ["ok", `${CUPS} ${POINTS} n = 0; ${round("for (;;) this.p += this.n;")}`],
  ["holds-results storage-public", `${CUPS} private p = 0; q = 0; ${round()}`],
  ["holds-results storage-protected", `${CUPS} protected p = 0; protected q = 0; ${round()}`],
  [
    "holds-results storage-public",
    `${CUPS} p = 0; private play(c: Cup) { return c.point(); } ${round("const n = this.play(this.a); this.p = this.p + n;")}`,
  ],
  [
    "holds-results storage-public",
    `${CUPS} totals = [0, 0]; ${round("this.totals[0] += this.a.point();")}`,
  ],
  [
    "holds-results storage-public",
    `${CUPS} totals = { a: 0 }; ${round("this.totals.a += this.a.point();")}`,
  ],
  [
    "holds-results storage-public",
    `${CUPS} all: number[] = []; ${round("this.all.push(this.a.point());")}`,
  ],
  [
    "holds-results storage-public",
    `${CUPS} tally = new Tally(); ${round("this.tally.add(this.a.point());")}`,
  ],
  [
    "holds-results storage-public",
    `${CUPS} p = 0; ${round("for (const n of [this.a, this.b].map((c) => c.point())) this.p += n;")}`,
  ],
  [
    "holds-results storage-public",
    `${CUPS} p = 0; ${round("[this.a.point()].forEach((n) => { this.p += n; });")}`,
  ],
  ["holds-results storage-missing", `${CUPS} static p = 0; ${round("Game.p += this.a.point();")}`],
]);

const handful = (
  code,
) => `type Face = 1 | 2 | 3 | 4 | 5 | 6; interface Bag extends Iterable<number> {}
  class Base { count = 0; countOf(value: Face) { return 0; } *[Symbol.iterator]() { yield 1; } ${SHOW}
    contains(other: object) { return true; } equals(other: unknown) { return true; }
    add(other: Dice) { return other; } remove(other: Dice) { return other; } }
  export class Dice extends Base ${code}`;
const STORE = "#v = [1, 2, 3]; override toString() { return this.#v.join(); }";
const iterable = (members, parameter = "values: Iterable<number>") =>
  `implements Iterable<number> { ${members} constructor(${parameter}) { super(); } }`;

cases("scoring/dice", handful, [
  [
    "ok",
    iterable(
      "#counts = new Map<number, number>(); static FACES = [1, 2];",
      "values: Iterable<Face> = []",
    ),
  ],
  [
    "ok",
    iterable(
      "private v: number[] = []; readonly faces = [1, 2, 3]; get values() { return [...this.v]; }",
    ),
  ],
  ["ok", iterable("private v: number[] = []; get values(): readonly number[] { return this.v; }")],
  ["ok", iterable("").replace("Iterable<number>", "Bag")],
  ["implements implements-missing", iterable("").replace("implements Iterable<number>", "")],
  ["implements look-alike", `${iterable("", "values: unknown")} export interface Iterable<T> {}`],
  ["constructor array-for-iterable", iterable("", "values: number[]")],
  ["constructor unwanted-rest-parameter", iterable("", "...values: number[]")],
  ["private-storage storage-public", iterable("readonly values: readonly number[] = [];")],
  ...[
    "return this.#v.sort();",
    "const list = this.#v; return list;",
    "if (this.#v.length < 4) return this.#v; return [...this.#v];",
  ].map((body) => ["private-storage storage-handed-out", iterable(`${STORE} all() { ${body} }`)]),
  ...["return [...this.#v].sort();", "let list = this.#v; list = list.slice(); return list;"].map(
    (body) => ["ok", iterable(`${STORE} all() { ${body} }`)],
  ),
  ...[
    ["private-storage storage-changed", "put(n: number) { this.#v.push(n); }"],
    ["private-storage storage-changed", "put(n: number) { this.#v[n]++; return this; }"],
    ["private-storage storage-changed", "take() { return this.#v.pop(); }"],
    ["private-storage storage-changed", "clear() { this.#v.length = 0; }"],
    ["private-storage storage-changed", "set size(n: number) { this.#v.length = n; }"],
    ["private-storage storage-changed", "static empty(it: Dice) { it.#v.length = 0; }"],
    ["private-storage storage-changed", "put(n: number) { this.#v = [...this.#v, n]; }"],
    [
      "private-storage storage-changed",
      "#put(n: number) { this.#v.push(n); } put(n: number) { this.#put(n); }",
    ],
    [
      "ok",
      "static plus(it: Dice, n: number) { const v = [...it.#v]; v.push(n); v[0] = n; return new Dice(v); }",
    ],
    ["ok", "clone() { const it = new Dice([]); it.#v = this.#v; return it; }"],
    ["ok", "private put(n: number) { this.#v.push(n); }"],
    ["ok", "into(list: number[]) { list.push(...this.#v); }"],
    ["ok", "highest() { return [...this.#v].pop(); } order() { this.#v.sort(); }"],
    ["ok", "plus(n: number) { const it = new Dice(this); it.#v.push(n); return it; }"],
    ["private-storage storage-changed", "clear() { this.#v = []; }"],
    ["private-storage storage-changed", "put(n: number) { return this.#v.push(n); }"],
    ["ok", "order() { this.#v = this.#v.toSorted(); }"],
    ["ok", "drop(n: number) { return new Dice(this.#v.filter((each) => each !== n)); }"],
    [
      "private-storage storage-changed",
      "drop(n: number) { this.#v = this.#v.filter((each) => each !== n); }",
    ],
    ["ok", "last(other: Dice) { return [...other.#v].pop(); }"],
    ["private-storage storage-changed", "last(other: Dice) { return other.#v.pop(); }"],
    ["ok", "#known: number[] = []; square(n: number) { return (this.#known[n] ??= n * n); }"],
    [
      "private-storage storage-changed",
      "*drain() { while (this.#v.length > 0) yield this.#v.pop(); }",
    ],
  ].map(([expected, member]) => [expected, iterable(`${STORE} ${member}`)]),
  ...[
    "#v = new Map([[1, 2]]); get counts(): Readonly<Map<number, number>> { return this.#v; }",
    "#v = new Uint8Array(7); get counts() { return this.#v.subarray(1); }",
  ].map((members) => ["private-storage storage-handed-out", iterable(members)]),
  [
    "ok",
    iterable(
      "#v = new Map([[1, 2]]); get counts(): ReadonlyMap<number, number> { return this.#v; }",
    ),
  ],
  ["private-storage storage-public", iterable("counts: Record<Face, number> | null = null;")],
  ["private-storage storage-protected", iterable("protected counts = new Uint8Array(7);")],
  ["private-storage storage-handed-out", iterable(`${STORE} get values() { return this.#v; }`)],
]);

cases(
  "scoring/dice-score",
  (code) => `import { Dice } from "./dice.js"; export class DiceScore { ${code} }`,
  [
    ["ok", "constructor(readonly scoringDice: Dice, public readonly score: number) {}"],
    ["ok", "constructor(readonly scoringDice: Readonly<Dice>, readonly score: number) {}"],
    ...[
      ["property-score property-writable", "add(n: number) { this.s += n; }"],
      ["property-score property-writable", "double() { this.s *= 2; }"],
      [
        "property-scoringDice property-writable",
        "use(dice: Dice) { (this as any).scoringDice = dice; }",
      ],
      ["ok", "private add(n: number) { this.s += n; }"],
      [
        "property-score property-writable",
        "merge(it: DiceScore) { this.s += it.scoringDice.count; }",
      ],
      [
        "property-score property-writable",
        "with(s: number) { return Object.assign(this, { s }); }",
      ],
      ["ok", "with(s: number) { return Object.assign({}, this, { s }); }"],
      [
        "ok",
        "plus(n: number) { const it = new DiceScore(this.scoringDice, 0); it.s = this.s + n; return it; }",
      ],
    ].map(([expected, member]) => [
      expected,
      `constructor(readonly scoringDice: Dice, private s: number) {} get score() { return this.s; } ${member}`,
    ]),
    [
      "property-scoringDice property-type",
      "readonly scoringDice = [1]; constructor(dice: Dice, readonly score: number) {}",
    ],
    [
      "ok",
      "constructor(readonly scoringDice: Dice, private n: number) {} get score() { return this.n; }",
    ],
    ...[
      ["property-score property-writable", "toJSON() { return this.#it; }"],
      ["ok", "toJSON() { return { ...this.#it }; } #notes = ['']; notes() { return this.#notes; }"],
    ].map(([expected, member]) => [
      expected,
      `#it; constructor(readonly scoringDice: Dice, score: number) { this.#it = { score }; } get score() { return this.#it.score; } ${member}`,
    ]),
    ["ok", "constructor(public scoringDice: Dice, public score: number) { Object.freeze(this); }"],
    [
      "property-score property-writable",
      "constructor(readonly scoringDice: Dice, public score: number) {}",
    ],
    [
      "property-score property-writable",
      "constructor(readonly scoringDice: Dice, n: number) {} get score() { return 1; } set score(n) {}",
    ],
    [
      "constructor parameter-type",
      "constructor(readonly score: number, readonly scoringDice: Dice) {}",
    ],
    ["constructor too-few-parameters", "constructor(readonly scoringDice: Dice) {}"],
    ["constructor constructor-missing", "readonly score = 1;"],
    ["constructor constructor-misnamed", "DiceScore(dice: Dice, score: number) {}"],
  ],
);
