// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are programs.
import { expect, test } from "vitest";
import { analyseWith } from "../../../test-support/analyse-files.js";
import { printedInSandbox, printedUnderNode } from "../../../test-support/both-runtimes.js";

const PRELUDE = `export {}; const log = console.log; const any = (value: any): any => value;
  const tryTo = (...actions: (() => unknown)[]) => { for (const action of actions) {
    try { log(action()); } catch (error: any) { log(error.name, error.constructor.name, error.message); } } };
  const classOf = (...actions: (() => unknown)[]) => { for (const action of actions) {
    try { action(); log("no error"); } catch ({ name }: any) { log(name); } } };\n`;

const PROGRAMS = {
  "sloppy comparators": `
    const comparators: any[] = [(a, b) => (a < b ? -1 : 0), (a, b) => (a > b ? 1 : 0), (a, b) => a > b,
      (a, b) => (a < b ? -1 : 1), () => -1, () => 1, () => NaN, (a, b) => b - a, (a, b) => String(a - b)];
    for (const size of [0, 1, 2, 3, 6, 12, 63, 70]) for (const compare of comparators) {
      const items = Array.from({ length: size }, (_, i) => (i * 7919 + 5) % 23);
      log(items.toSorted(compare).join(), Int8Array.from(items).sort(compare).join(), items.sort(compare).join());
    }`,
  "sorting odd lists": `
    log([3, undefined, , 1].sort((a: any, b: any) => a - b), [10, 9, 1].sort(), [3, NaN, 1, 2].sort((a, b) => a - b), Object.keys(Array.prototype));
    log([].sort.call({ 0: 2, 1: 1, length: 2 }, (a, b) => a - b));
    classOf(() => any(Object.freeze([1, 2])).sort((a, b) => a - b), () => [1].sort(any(3)));`,
  locales: `
    log((1234567.891).toLocaleString(), (1234.5).toLocaleString("da-DK", { minimumFractionDigits: 2 }));
    log((10n ** 7n).toLocaleString(), [1000, null, 2000].toLocaleString("de"));
    log(["b", "A", "a", "ø", "z"].sort((a, b) => a.localeCompare(b)), "ø".localeCompare("z", "da"));
    log("10".localeCompare("9", undefined, { numeric: true }), "I".toLocaleLowerCase("tr"));
    tryTo(() => (1).toLocaleString("no such"), () => new Intl.NumberFormat("en", { style: "currency" }));`,
  Intl: `
    const percent = new Intl.NumberFormat("en", { style: "percent" });
    log([0.25, 2].map(percent.format), percent instanceof Intl.NumberFormat, percent.formatToParts(1));
    log(Intl.NumberFormat().format(12345678901234567890n), Intl.NumberFormat().format(NaN));
    log(["z", "ä", "a"].sort(new Intl.Collator("de").compare), new Intl.PluralRules("en", { type: "ordinal" }).select(22));
    log(new Intl.ListFormat("en").format(new Set(["a", "b", "c"])), new Intl.RelativeTimeFormat("en").format(-1, "day"));
    log([...new Intl.Segmenter().segment("a🎲")].map(({ segment }) => segment), new Intl.Locale("da-DK").region);
    log(new Intl.DisplayNames("en", { type: "region" }).of("NO"), Intl.getCanonicalLocales("EN-gb"));
    log(new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" }).format(new Date(0)));`,
  dates: `
    const date = new Date(Date.UTC(2020, 1, 29, 13, 5));
    log(date, \`\${date}\`, date.toLocaleString(), date.toLocaleDateString("da"), date.toLocaleTimeString());
    log(date.toUTCString(), date.toDateString(), date.toTimeString(), JSON.stringify(date), date.constructor === Date);
    log(["March 7, 2021 10:00", "2021/03/07", "7 Mar 21", "1", "nonsense"].map((text) => new Date(text)));
    tryTo(() => new Date(NaN).toISOString());`,
  numbers: `
    log(0.1 + 0.2, 1e21, 1e-7, -0, (2.5).toFixed(0), (1.005).toFixed(2), (0.5).toFixed(0), (123.456).toPrecision(2));
    log((255.5).toString(16), (12345).toExponential(1), parseFloat("1e3x"), Number(" 0x1f "), Math.round(-2.5));
    log(2 ** 0.5, 10 ** 15, 6 ** 6, Math.hypot(3, 4), Math.cbrt(27), Math.log2(8), Math.log10(1000), Math.sin(1), Math.exp(2));`,
  "big integers": `
    for (const bits of [0, 1, 8, 31, 32, 33, 64, 96]) for (const value of [0n, -1n, 7n, 2n ** 31n, 2n ** 63n, 2n ** 64n + 5n, -(10n ** 30n)])
      log(BigInt.asUintN(bits, value), BigInt.asIntN(bits, value), value >> BigInt(bits), value % 6n, Number(value));
    classOf(() => BigInt.asUintN(-1, 1n), () => BigInt.asUintN(8, any(1)));`,
  "classes that name themselves": `
    class Hand { static readonly EMPTY = new Hand(); static #made = 0; static { Hand.#made += 10; }
      #isSame(other: unknown) { return other instanceof Hand; } get made() { return [Hand.#made, this.#isSame(Hand.EMPTY)]; } }
    const Cup = class Inner { static size = 2; static twice = Inner.size * 2; #size = Inner.size; get size() { return this.#size; } };
    class Die { static accessor sides = 6; static { Die.sides += 2; } accessor #face = Die.sides; face = () => this.#face; }
    namespace Box { export const lid = 1; export class Toy { static first = new Toy(); #same() { return Toy; } lid = lid; } }
    log(new Hand().made, Cup.twice, new Cup().size, new Die().face(), Box.Toy.first, Hand.name, Cup.name);`,
  "what TypeScript rewrites": `
    const loud = (method: any, { name }: any) => function (this: any) { return String(name) + method.call(this); };
    const kept = (type: any, { addInitializer }: any) => { addInitializer(() => log("made")); return type; };
    @kept class Bell { static one = new Bell(); #rings = () => Bell.one === this; @loud ring() { return this.#rings(); } }
    class Gong { static one = new Gong(); #rings = () => Gong.one === this; @loud ring() { return this.#rings(); } }
    enum Face { One = 1, Two, Six = Two * 3 } const enum Side { Top = "top" } namespace Face { export const best = Face.Six; }
    abstract class Base { declare late: number; static count = 1; constructor(protected readonly size: number, public tag = "t") {} }
    class Sub extends Base { static override count = super.count + 1; empty?: number; constructor(readonly own: number) { log("first"); super(own * 2); } }
    log(Bell.one.ring(), Gong.one.ring(), Face, Side.Top, new Sub(2), Sub.count);`,
  "functions made in a loop that continues": `
    const made: (() => unknown)[] = []; const show = () => log(made.splice(0).map((each) => each()).join());
    for (let i = 0; i < 4; i++) { made.push(() => i); if (i % 2) continue; const ten = i * 10; made.push(() => ten); } show();
    a: for (let i = 0; i < 3; i++) for (let j = 0; j < 3; j++) {
      try { made.push(() => [i, j]); if (j) continue a; continue; } finally { made.push(() => -i); } } show();
    for (let i = 0; i < 3; i++) switch (made.push(() => i)) { case 1: continue; default: for (const j of [1, 2]) { made.push(() => j); continue; } } show();
    outer: for (const i of [1, 2]) for (const key in { a: 1, b: 2 }) { const both = key + i; made.push(() => both + key + i); continue outer; } show();
    let left = 3; while (left--) { const now = left; made.push(() => now); if (now) continue; } show();
    do { let now = left; made.push(() => now++); continue; } while (++left < 2); show();
    for (let i = 0; i < 2; i++) { made.push(() => { for (let j = 0; j < 2; j++) if (!j) continue; else return i + j; }); if (!i) continue; else break; } show();
    for (let n = 0; n < 2; n++) for (let i = n; ; i++) { made.push(() => i); if (i > n) break; } show();`,
  objects: `
    class Coin { side = "heads"; #secret = 1; get worth() { return 1; } } class Penny extends Coin { static made = 2; }
    const loop: any = { name: "loop" }; loop.self = loop;
    log(new Penny(), Penny, Coin, function named() {}, () => 1, loop, [1, , 3], Object.create(null));
    log({ a: { b: { c: { d: 1 }, e: [1], f: {}, g: new Map([[1, 2]]) } } }, { get x() { return 1; }, set x(_) {} });
    log(Array.from({ length: 130 }, (_, i) => i), new Uint8Array(3), new Map([[{}, new Set("ab")]]), /a\\/b/gi);
    log(Symbol("s"), { [Symbol("k")]: 1, "a-b": 2n }, Object(3), Object("ab"), new WeakMap(), "a1".match(/\\d/));
    log(new (class Row extends Array {})(2), new (class Bag extends Set {})([1]), ["it's", 'a\\nb'], Math);`,
  "ways to print": `
    const custom = Symbol.for("nodejs.util.inspect.custom");
    class Cup { toString() { return "[1] [2]"; } valueOf() { return 3; } toJSON() { return { n: 3 }; } }
    class Shown { #n = 4; [custom]() { return \`<\${this.#n}>\`; } }
    log("%s %d %i %f %j %O %c%%", new Cup(), new Cup(), 4.5, "2.5", [new Cup(), [[[[1]]]]], new Cup(), "color: red");
    log("%s %s %s", { a: { b: 1 } }, [1, [2]], 5n, "more");
    log("a", new Shown(), [new Shown()], { [custom]: () => ({ b: [1] }) }, new (class Same { a = 1; [custom]() { return this; } })());
    log({ [custom]: (depth, options, inspect) => options.stylize("X", "special") + depth + inspect([1, "a"], options) });`,
  "the console's methods": `
    console.table([{ a: 1, b: "x" }, { a: 2, c: [1, 2] }]); console.table([[1, 2], [3]], ["0"]);
    console.table(new Map([["k", 1]])); console.table("plain");
    console.group("one"); log("a\\nb"); console.group(); console.info({ a: 1 }); log(); console.groupEnd(); console.groupEnd();
    console.count(); console.count("x"); console.count(); console.debug(1); console.error("not printed"); console.assert(false);
    console.dir({ a: { b: { c: { d: { e: 1 } } } } }, { depth: null }); console.dir("text"); console.clear();
    process.stdout.write(any(new Uint8Array([104, 105, 10]))); log(undefined); log(null); log("100%", "%d");`,
  "errors' words": `
    tryTo(() => any(undefined).a, () => any(null).b, () => { any(undefined).a = 1; }, () => new Array(-1),
      () => any([]).reduce((a) => a), () => Object.keys(any(null)), () => 1n / 0n, () => any(Symbol()) + "",
      () => { const read = () => late; read(); const late = 1; }, () => eval("nowhere"),
      () => { throw new Error("empty array"); });
    await Promise.resolve().then(() => any(null).a).catch((error) => log(error.message));`,
  "errors' classes": `
    classOf(() => any(1)(), () => [...any(1)], () => new (any(1))(), () => JSON.parse("{"), () => "a".repeat(-1),
      () => { any(Object.freeze({ a: 1 })).a = 2; }, () => any(Object.freeze([])).push(1), () => (1).toFixed(200),
      () => BigInt(1.5), () => any(1n) + 1, () => new RegExp("("), () => decodeURIComponent("%"), () => [1].with(3, 1),
      () => structuredClone(() => 1), () => setTimeout(any("code")), () => process.stdout.write(any(1)));`,
  "the end of the stack": `
    const fall = (): number => fall() + 1;
    try { fall(); } catch (error) { log(error instanceof RangeError, String(error)); }
    tryTo(fall);`,
  structuredClone: `
    const shared = { a: 1 }; class Coin { side = 1; }
    const copy = structuredClone({ one: shared, other: shared, coin: new Coin(), date: new Date(0), map: new Map([[1, [2]]]),
      box: Object(1), holes: [1, , 2], bytes: new Uint8Array([1]), get computed() { return 2; } });
    log(copy, copy.one === copy.other, structuredClone(new RangeError("x")) instanceof RangeError);`,
  "the order of work": `
    setTimeout(() => {
      setTimeout(() => log("timer"), 0); setImmediate(() => log("immediate"));
      Promise.resolve().then(() => { process.nextTick(() => log("late tick")); queueMicrotask(() => log("late task")); });
      queueMicrotask(() => log("task")); process.nextTick((word) => log(word), "tick");
      let turns = 0; const interval = setInterval(() => { log("interval"); if (++turns === 2) clearInterval(interval); }, 5);
    });
    clearTimeout(+setTimeout(() => log("never"), 1)); setInterval(() => {}, 1e6).unref();
    process.nextTick(() => log("first tick")); (async () => { await null; log("awaited"); })(); log("first");`,
  "many timers": `
    let count = 0; for (let i = 0; i < 9000; i++) setTimeout(() => { if (++count === 9000) log(count); }, i % 20);`,
  pauses: `
    const cells = new Int32Array(new SharedArrayBuffer(8)); const start = performance.now();
    log(Atomics.wait(cells, 0, 0, 20), Atomics.wait(cells, 0, 1), performance.now() - start > 15);
    log(Atomics.add(cells, 1, 5), Atomics.compareExchange(cells, 1, 5, 2), Atomics.load(cells, 1), Atomics.notify(cells, 0));
    for (let i = 0; i < 5e7; i++) {} const most = 3e7; let up = 0.5; while (up <= most) up++;
    let down = most; do { Math.sqrt(down); down -= 1; } while (down > 3); log(up, down);`,
  "a rejection that nothing handles": `
    async function main() { log("before"); await null; throw new RangeError("lost"); } main();`,
  "rejections that are handled": `
    const fail = async (word: string) => { await null; throw new Error(word); };
    try { await fail("a"); } catch { log("a"); }
    fail("b").finally(() => log("finally")).catch(({ message }) => log(message));
    log((await Promise.allSettled([fail("c"), Promise.reject(1)])).length, await Promise.any([fail("d"), 5]));
    await Promise.all([fail("e"), fail("f")]).then(null, () => log("e"));
    try { await (async () => fail("g"))(); } catch (error) { log(String(error)); } finally { log("end"); }`,
  "pcg-random": `
    import PcgRandom from "pcg-random";
    for (const random of [new PcgRandom(0, 42, 0, 109), new PcgRandom(7), new PcgRandom(-1, -1, -1, -1)]) {
      let all = 0; for (let i = 0; i < 3000; i++) all ^= random.integer();
      log(all, random.integer(6), random.number(), random.getState());
    }`,
  "all that ES2023 declares": `
    const names = "Array Atomics BigInt BigInt64Array DataView Date FinalizationRegistry Function JSON Map Math Number Object"
      + " Promise Proxy Reflect RegExp Set SharedArrayBuffer String Symbol WeakMap WeakRef WeakSet AggregateError escape";
    log(names.split(" ").filter((name) => !(name in globalThis)));
    log([3, 1].toReversed().findLast((n) => n), Object.hasOwn({}, "a"), "é".normalize("NFD").length, /(?<a>.)/d.exec("x")!.indices);`,
};

const programs = Object.values(PROGRAMS).map((program) => PRELUDE + program);
const underNode = printedUnderNode(programs);
const { modules } = analyseWith(
  Object.fromEntries(programs.map((text, index) => [`dice-war/small-${index}.ts`, text])),
).compiled;

test.each(Object.keys(PROGRAMS).map((name, index) => [name, index]))("%s", async (_, index) => {
  expect(underNode[index]).not.toBe("");
  expect(await printedInSandbox(modules, `dice-war/small-${index}.ts`)).toBe(underNode[index]);
});
