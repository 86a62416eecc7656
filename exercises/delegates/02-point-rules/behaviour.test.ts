import {
  drawn,
  fc,
  forEach,
  forEachSequence,
  needs,
  type StudentValue,
  step,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { anyFace, FACES } from "../../support/throws.js";

const RULES = {
  "v => v + 1": (v: number) => v + 1,
  "v => v * 10": (v: number) => v * 10,
  "v => v - 2": (v: number) => v - 2,
  "v => v / 4": (v: number) => v / 4,
  "v => 0": () => 0,
};
type Name = keyof typeof RULES;
const [PLUS_ONE, TIMES_TEN, MINUS_TWO] = Object.keys(RULES) as [Name, Name, Name];
const anyNames = fc.array(fc.constantFrom(...(Object.keys(RULES) as Name[])), { minLength: 1 });

// In a chain, a rule is given more than the faces of a die.
const VALUES = [...FACES, 0, -1, 14, 2.5];
const anyBonus = fc.tuple(anyFace, fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer()));

/** One of the student's rules, and what it should make of a value. */
interface Made {
  call: string;
  rule: StudentValue;
  right(value: number): number;
}

function made(call: string, make: () => StudentValue, right: Made["right"]): Made {
  trying(call);
  const rule = make();
  expect(rule).toBeTypeOf("function");
  return { call, rule, right };
}

const bonusOn = ([face, bonus]: [number, number]): Made =>
  made(
    `bonusOn(${face}, ${bonus})`,
    () => student.bonusOn(face, bonus),
    (value) => (value === face ? value + bonus : value),
  );

const chain = (names: Name[]): Made =>
  made(
    `chain(${names.join(", ")})`,
    () => student.chain(...names.map((name) => RULES[name])),
    (value) => names.reduce((soFar, name) => RULES[name](soFar), value),
  );

describe("bonusOn()", () => {
  test("bonus: bonusOn() makes a rule that adds the bonus to one face", async () => {
    const edges = FACES.flatMap((face) =>
      [3, 0, -face, -10].map((bonus): [number, number] => [face, bonus]),
    );
    await forEach<[number, number]>([[4, 10], ...edges, drawn(6, anyBonus)], ([face, bonus]) => {
      for (const value of VALUES) {
        const { call, rule } = bonusOn([face, bonus]);
        trying(`${call}(${value})`);
        expect(rule(value)).toBe(value === face ? value + bonus : value);
      }
    });
  });

  test("bonus-lasts: A rule from bonusOn() gives the same answer every time", () => {
    needs("bonus");
    const rule = student.bonusOn(4, 10);
    expect(
      [4, 4, 1, 4, 1].map((value) => rule(value)),
      "One rule from bonusOn(4, 10) turned 4, 4, 1, 4, 1 into {}",
    ).toEqual([14, 14, 1, 14, 1]);
  });

  test("bonus-shares-nothing: Making a bonus rule does not change an earlier one", async () => {
    needs("bonus-lasts");
    await expectNothingShared(bonusOn, anyBonus, [
      [4, 10],
      [4, 50],
      [2, 50],
    ]);
  });
});

describe("chain()", () => {
  test("chain-in-order: chain() makes a rule that uses the rules in turn", async () => {
    const examples = [
      [PLUS_ONE, TIMES_TEN],
      [TIMES_TEN],
      [PLUS_ONE, PLUS_ONE],
      [MINUS_TWO, TIMES_TEN, PLUS_ONE],
      drawn(10, anyNames),
      Array<Name>(30).fill(PLUS_ONE),
    ];
    await forEach<Name[]>(examples, (names) => {
      for (const value of VALUES) {
        const { call, rule, right } = chain(names);
        trying(`${call}(${value})`);
        expect(rule(value)).toBe(right(value));
      }
    });
  });

  test("chain-of-none: A chain of no rules leaves the value as it is", async () => {
    needs("chain-in-order");
    await forEach(VALUES, (value) => {
      const { rule } = chain([]);
      trying(`chain()(${value})`);
      expect(rule(value)).toBe(value);
    });
  });

  test("chain-lasts: A rule from chain() gives the same answer every time", () => {
    needs("chain-in-order");
    const { call, rule } = chain([PLUS_ONE, TIMES_TEN]);
    expect(
      [4, 4, 1, 4].map((value) => rule(value)),
      `One rule from ${call} turned 4, 4, 1, 4 into {}`,
    ).toEqual([50, 50, 20, 50]);
  });

  test("chain-shares-nothing: Making a chain does not change an earlier one", async () => {
    needs("chain-lasts");
    await expectNothingShared(chain, anyNames, [[PLUS_ONE], [TIMES_TEN]]);

    const inner = chain([TIMES_TEN, MINUS_TWO]);
    const [before, after] = [
      student.chain(RULES[PLUS_ONE], inner.rule),
      student.chain(inner.rule, RULES[PLUS_ONE]),
    ];
    expect(before(2), `chain(v => v + 1, ${inner.call})(2)`).toBe(28);
    expect(after(2), `chain(${inner.call}, v => v + 1)(2)`).toBe(19);
    expect(inner.rule(2), `Once it was used in other chains, ${inner.call}(2)`).toBe(18);
  });
});

/** Several rules are made, and used in any order. */
function expectNothingShared<From>(
  make: (from: From) => Made,
  from: fc.Arbitrary<From>,
  first: From[],
): Promise<void> {
  return forEachSequence<From, Made & { name: string }>({
    from,
    first: [first],
    make(settings, name) {
      const it = make(settings);
      trying(`${name} = ${it.call}`);
      return { ...it, name };
    },
    steps: [
      step(anyFace, ({ name, rule, right }, value) => {
        trying(`${name}(${value})`);
        expect(rule(value)).toBe(right(value));
      }),
      ({ name, rule, right }) => {
        trying(`${name}(1) to ${name}(6)`);
        expect(FACES.map((value) => rule(value))).toEqual(FACES.map(right));
      },
    ],
    count: 4,
  });
}
