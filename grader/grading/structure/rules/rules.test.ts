import { describe, expect, test } from "vitest";
import {
  analyseWith,
  course,
  firstFailure,
  outcomeOf,
} from "../../../../test-support/analyse-files.js";
import { cases } from "../../../../test-support/rule-cases.js";
import { aClass, aFunction, aType } from "../../../course/requirements.js";
import { handInFromFiles } from "../../hand-in/from-files.js";
import { Analyser } from "../analyser.js";

const ROLL = "roll() {} point() { return 1; }";
const SHOW = 'toString() { return ""; }';
const DIE = `value = 1; ${ROLL} ${SHOW}`;

cases(
  "dice-war/dice",
  (code) => (/class|const /.test(code.split("{")[0]) ? code : `export class Dice { ${code} }`),
  [
    ["ok", `value: 1 | 2 | 6 = 1; ${ROLL} ${SHOW}`],
    [
      "ok",
      `#v = 1; get value() { return this.#v; } private set value(v) { this.#v = v; } ${ROLL} ${SHOW}`,
    ],
    ["ok", `accessor value = 1; ${ROLL} ${SHOW}`],
    ["ok", `value?: number; ${ROLL} ${SHOW}`],
    ["ok", `value: Number = 1; ${ROLL} toString(): String { return ""; }`],
    [
      "ok",
      'value = 1; roll = (times = 1) => this; point = () => 1; toString = () => "[1]" as const;',
    ],
    [
      "ok",
      `export class Dice { constructor(public value = 1, sides?: number) {} ${ROLL} ${SHOW} }`,
    ],
    ["ok", `class Base { ${DIE} } export class Dice extends Base {}`],
    ["ok", `export default class Dice { ${DIE} }`],
    ["ok", `export default class { ${DIE} }`],
    ["ok", `class Dice { ${DIE} } export default Dice; export { Dice };`],
    ["ok", `class Die { ${DIE} } export { Die as Dice };`],
    ["ok", `export const Dice = class { ${DIE} };`],
    ["ok", `const make = () => class { ${DIE} }; export const Dice = make();`],
    ["ok", `export class Dice<T = string> { tag?: T; ${DIE} }`],
    ["ok", `class Die { ${DIE} } export const Dice: new () => Die = Die;`],
    ["class only-declared", "export declare class Dice { value: number }"],
    ["class not-exported", `class Dice { ${DIE} }`],
    ["class name-letter-case", `export class dice { ${DIE} }`],
    ["class name-misspelt", `export class Die { ${DIE} }`],
    ["class name-misspelt", `export class Terning { ${DIE} }`],
    [
      "class inside-namespace",
      `const a = 1; export namespace War { export class Dice { ${DIE} } }`,
    ],
    ["class wrong-kind", "export const Dice = 1;"],
    ["class export-missing", "const text = 'export class Dice {}';"],
    ["constructor class-is-abstract", `export abstract class Dice { ${DIE} }`],
    [
      "constructor too-many-parameters",
      `export class Dice { constructor(sides: number) {} ${DIE} }`,
    ],
    ["constructor member-not-public", `export class Dice { private constructor() {} ${DIE} }`],
    ["property-value member-not-public", `private ${DIE}`],
    ["property-value member-not-public", `protected ${DIE}`],
    ["property-value member-not-public", `#${DIE}`],
    ["property-value member-is-static", `static ${DIE}`],
    ["property-value method-for-property", `value() { return 1; } ${ROLL} ${SHOW}`],
    ["property-value java-style-getter", `getValue() { return 1; } ${ROLL} ${SHOW}`],
    ["property-value setter-without-getter", `set value(v: number) {} ${ROLL} ${SHOW}`],
    ["property-value property-type", `value = "1"; ${ROLL} ${SHOW}`],
    ["method-roll name-letter-case", DIE.replace("roll", "Roll")],
    ["method-point name-misspelt", DIE.replace("point", "points")],
    ["method-point property-for-method", DIE.replace("point", "get point")],
    ["method-point returns-nothing", DIE.replace("return 1;", "")],
    ["method-point return-type", DIE.replace("return 1;", 'return "1";')],
    ["method-toString inherited-to-string", `value = 1; ${ROLL}`],
  ],
);

const POINT = "override point() { return 2; }";

cases("dice-war/war-dice", (code) => `import { Dice } from "./dice.js"; ${code}`, [
  ["ok", "export class WarDice extends Dice { override point = () => 2; }"],
  ["ok", `abstract class Odd extends Dice { ${POINT} } export class WarDice extends Odd {}`],
  ["ok", `const Base = Dice; export class WarDice extends Base { ${POINT} }`],
  [
    "ok",
    `const mix = <T extends new (...a: any[]) => Dice>(B: T) => class extends B {}; export class WarDice extends mix(Dice) { ${POINT} }`,
  ],
  ["extends extends-missing", `/* extends Dice */ export class WarDice { ${DIE} }`],
  ["extends", `class Other { ${DIE} } export class WarDice extends Other { ${POINT} }`],
  [
    "extends look-alike",
    `namespace N { export class Dice { ${DIE} } } export class WarDice extends N.Dice { ${POINT} }`,
  ],
  ["overrides-point override-missing", "export class WarDice extends Dice {}"],
  [
    "overrides-point name-letter-case",
    "export class WarDice extends Dice { Point() { return 2; } }",
  ],
  ["class name-letter-case", `export class Wardice extends Dice { ${POINT} }`],
]);

const scorer = (
  code,
) => `import { Dice } from "./dice.js"; import { DiceScore } from "./dice-score.js";
  import type { DiceScorer as Rule } from "./dice-scorer.js"; ${code}`;
const GET = "getScore(dice: Dice): DiceScore | null { return null; }";
const nothing = (heritage, rest = "...rules: Rule[]", method = GET) =>
  `export class Nothing ${heritage} { constructor(a: number, b: number, ${rest}) { ${heritage.startsWith("extends") ? "super();" : ""} } ${method} }`;

cases("scoring/nothing", scorer, [
  ["ok", nothing("implements Rule", "...rules: readonly Rule[]")],
  ["ok", nothing("implements Rule", undefined, "getScore = (dice: Dice) => null;")],
  [
    "ok",
    `abstract class Base implements Rule { abstract getScore(d: Dice): DiceScore | null; } ${nothing("extends Base")}`,
  ],
  ["ok", `interface Named extends Rule { name?: string } ${nothing("implements Named")}`],
  ["ok", `type Both = Rule & { name?: string }; ${nothing("implements Both")}`],
  ["implements implements-missing", nothing("")],
  [
    "implements look-alike",
    `interface DiceScorer { getScore(d: Dice): DiceScore | null } ${nothing("implements DiceScorer")}`,
  ],
  ["constructor needs-rest-parameter", nothing("implements Rule", "rules: Rule[]")],
  ["constructor needs-rest-parameter", nothing("implements Rule", "rules: Rule[] = []")],
  ["constructor parameter-type", nothing("implements Rule", "...rules: Rule[][]")],
]);

test.each(["", "getScore?(dice: never): unknown", "getScore: any", "getScore(dice: any): unknown"])(
  "a DiceScorer that demands only `%s` does not count",
  (members) => {
    const analysis = analyseWith({
      "scoring/dice-scorer.ts": `\nexport interface DiceScorer { ${members} }`,
    });
    expect(outcomeOf(analysis, "scoring/straight")).toBe("waits for scoring/single-value");
    expect(firstFailure(analysis, "scoring/single-value")).toMatchObject({
      diagnosis: { id: "interface-changed" },
      file: "scoring/dice-scorer.ts",
      line: 2,
    });
  },
);

test("a failure shows the required class beside the student's", () => {
  const analysis = analyseWith({
    "dice-war/dice.ts": "export class Dice {\nvalue = 1;\nRoll() {}\npoint() { return 1; } }",
  });
  const failure = firstFailure(analysis, "dice-war/dice");
  expect(failure?.line).toBe(3);
  expect(failure?.picture.rows.slice(2)).toEqual([
    { required: "value: number", found: "value: number", ok: true },
    { required: "roll(): void", found: "Roll(): void", ok: false },
    { required: "point(): number", found: "point(): number", ok: true },
    { required: "toString(): string", found: null, ok: false },
  ]);
  expect(analysis.exercises["dice-war/dice"]?.runnable).toBe(false);
});

describe("a course of one's own", () => {
  const courseWith = (requires) => {
    const exercises = [{ ...course.exercises[0], id: "t/e", track: "t", file: "t/e.ts", requires }];
    return { ...course, exercises, tracks: [{ ...course.tracks[0], id: "t", exercises }] };
  };
  const own = courseWith([
    aType("Rule", "(value: number) => number"),
    aType("Report", "{ round: number; names: string[] }"),
    aFunction("apply(rule: Rule, ...values: number[]): number[]"),
    aClass("Shape").abstract().abstractMethod("area(): number").implements("Iterable<number>"),
  ]);
  const ownAnalyser = new Analyser(own);
  const GOOD = `export type Rule = (n: number) => number;
    export interface Report { readonly round: number; names: readonly string[]; extra: boolean }
    export const apply = (rule: Rule, ...all: number[]) => all.map(rule);
    export abstract class Shape implements Iterable<number> {
      protected abstract area(): number; *[Symbol.iterator]() { yield 1; } }`;

  test.each([
    ["ok", "", ""],
    ["Rule.type type-differs", "(n: number) => number", "any"],
    ["Rule.type type-differs", "(n: number) => number", "(n: any) => number"],
    ["Rule.type type-differs", "(n: number) => number", "() => number"],
    ["Rule.type not-exported", "export type", "type"],
    ["Report.type type-differs", "round: number", "round?: number"],
    ["apply.function return-type", "all.map(rule)", "all.length"],
    ["apply.function name-letter-case", "const apply", "const Apply"],
    [
      "Shape.method-area method-not-abstract",
      "protected abstract area(): number;",
      "area() { return 1; }",
    ],
    ["Shape.abstract class-not-abstract", /abstract (?=class)|protected abstract area.*?;/g, ""],
    [
      "Shape.implements type-argument",
      /Iterable<number>([^$]*)yield 1/,
      'Iterable<string>$1yield ""',
    ],
  ])("%s: %s becomes %s", (expected, from, to) => {
    const analysis = ownAnalyser.analyse(
      handInFromFiles({ "t/e.ts": GOOD.replace(from, to) }, own),
      ["t/e"],
    );
    expect(outcomeOf(analysis, "t/e")).toBe(expected);
  });

  test("a required method may change a read-only property, and the private field behind it", () => {
    const bank = courseWith([
      aClass("Account")
        .constructedWith("opening: number")
        .keepsStoragePrivate()
        .property("balance: number", "required")
        .method("withdraw(amount: number): boolean"),
    ]);
    const code = `export class Account {
      private history: number[] = [];
      constructor(private money: number) {}
      get balance() { return this.money; }
      withdraw(amount: number) { this.money -= amount; this.history.push(amount); return true; } }`;
    const analysis = new Analyser(bank).analyse(handInFromFiles({ "t/e.ts": code }, bank), ["t/e"]);
    expect(outcomeOf(analysis, "t/e")).toBe("ok");
  });

  test("a signature that is not TypeScript is the course's fault", () => {
    const broken = courseWith([aClass("A").method("int roll()")]);
    const handIn = handInFromFiles({ "t/e.ts": "let a;" }, broken);
    expect(() => new Analyser(broken).analyse(handIn, ["t/e"])).toThrow(/int roll\(\)/);
  });
});
