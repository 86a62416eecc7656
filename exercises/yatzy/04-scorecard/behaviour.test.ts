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
import { diceOf } from "../../support/scores.js";
import { Story } from "../../support/story.js";
import { alike, sum, typed, type Values } from "../../support/throws.js";
import { BOX_NAMES, type BoxName, FIVE_DICE, SOME_FIVE, scoreIn } from "../boxes.js";

// Dice are written as digits.
const dice = (digits: string): StudentValue => diceOf([...digits].map(Number));
const pointsIn = (box: BoxName, values: Values): number => scoreIn(box, values)?.score ?? 0;

const UPPER_BOXES = BOX_NAMES.slice(0, 6);
const UPPER_60 = { twos: "22234", threes: "33345", fours: "14445", fives: "25556", sixes: "12666" };

/** A new card, with these boxes filled in. */
function cardWith(throws: Partial<Record<BoxName, string>>): StudentValue {
  const card = new Story("new Scorecard()").about(new student.Scorecard());
  for (const [box, digits] of Object.entries(throws)) card.fill(box, dice(digits));
  return card;
}

describe("fill()", () => {
  test("every-box: fill() gives the points of every throw in every box", async () => {
    await forEach([...FIVE_DICE, drawn(1, fc.constantFrom(...FIVE_DICE))], (values) => {
      const thrown = diceOf(values);
      for (const box of BOX_NAMES) {
        trying(() => `On a new card, fill("${box}", ${typed(values)})`);
        expect(new student.Scorecard().fill(box, thrown)).toBe(pointsIn(box, values));
      }
    });
  });
});

describe("total", () => {
  test("total: total is the sum of the filled boxes", () => {
    needs("every-box");
    const card = cardWith({});
    expect(card.total).toBe(0);
    expect(card.fill("house", dice("22555"))).toBe(19);
    expect(card.total).toBe(19);
    expect(card.fill("yatzy", dice("12345"))).toBe(0);
    expect(card.fill("fours", dice("14446"))).toBe(12);
    expect(card.total).toBe(31);
    expect(card.total, "Read a second time, total").toBe(31);
  });
});

describe("bonus", () => {
  test("bonus: 63 or more from ones to sixes give a bonus of 50", () => {
    needs("every-box");
    expect(cardWith({}).bonus).toBe(0);
    expect(cardWith({ ...UPPER_60, ones: "11112" }).bonus).toBe(50);
    expect(cardWith({ ...UPPER_60, ones: "11123" }).bonus).toBe(50);
    expect(cardWith({ ...UPPER_60, ones: "11234" }).bonus).toBe(0);
    expect(cardWith({ sixes: "66666", fives: "55555", fours: "44444" }).bonus).toBe(50);
    for (const box of BOX_NAMES.slice(6)) {
      const fitting = SOME_FIVE.find((values) => pointsIn(box, values) > 2);
      expect(cardWith({ ...UPPER_60, [box]: fitting?.join("") }).bonus).toBe(0);
    }
  });
});

describe("total", () => {
  test("total-with-bonus: total includes the bonus, once", () => {
    needs("total", "bonus");
    const card = cardWith({ sixes: "66666", fives: "55555" });
    expect(card.fill("fours", dice("44444"))).toBe(20);
    expect(card.total).toBe(125);
    expect(card.fill("ones", dice("11234"))).toBe(2);
    expect(card.fill("chance", dice("11234"))).toBe(11);
    expect(card.total).toBe(138);
    expect(card.total, "Read a second time, total").toBe(138);
    expect(card.bonus).toBe(50);
  });
});

describe("isFull", () => {
  test("is-full: The card is full when all fifteen boxes are filled", async () => {
    needs("every-box");
    expect(cardWith({}).isFull).toBe(false);
    await forEach(BOX_NAMES, (last) => {
      trying(`With [1, 2, 3, 4, 6] in every box but "${last}", isFull`);
      const [card, thrown] = [new student.Scorecard(), dice("12346")];
      for (const box of BOX_NAMES) if (box !== last) card.fill(box, thrown);
      expect(card.isFull).toBe(false);
      trying(`With [1, 2, 3, 4, 6] in every box, and "${last}" filled last, isFull`);
      card.fill(last, thrown);
      expect(card.isFull).toBe(true);
    });
  });
});

describe("fill()", () => {
  needs("total");

  test("once-only: Filling a box again throws, and changes nothing", async () => {
    await forEach(["chance", "yatzy", ...BOX_NAMES] as BoxName[], (box) => {
      const card = cardWith({ [box]: "12346" });
      expect(() => card.fill(box, dice("66666"))).toThrow(Error);
      expect(card.total).toBe(pointsIn(box, [1, 2, 3, 4, 6]));
    });
  });

  test("refuses-nonsense: An unknown box, or anything but five dice, is a RangeError and changes nothing", async () => {
    needs("bonus", "is-full");
    const nearlyRight = fc
      .tuple(fc.constantFrom(...BOX_NAMES), fc.nat(14), fc.constantFrom("", "s", "_", "-"))
      .map(([name, at, letter]) => name.slice(0, at) + letter + name.slice(at + 1))
      .filter((text) => !BOX_NAMES.includes(text.trim() as BoxName));
    const unknown = [
      "sevens",
      "",
      "one",
      "pair",
      "onepair",
      "two pair",
      "full house",
      "straight",
      "five alike",
      "0",
    ];
    await forEach(
      [...unknown, "toString", "constructor", "__proto__", drawn(10, nearlyRight)],
      (box) => {
        const card = cardWith({});
        expect(() => card.fill(box, dice("12346"))).toThrow(RangeError);
        expect(card.total).toBe(0);
      },
    );

    const sizes = BOX_NAMES.flatMap((box) => [4, 6].map((size) => ({ box, size })));
    const others = [0, 1, 10].map((size) => ({ box: "sixes" as BoxName, size }));
    await forEach([...sizes, ...others], ({ box, size }) => {
      const card = cardWith({});
      expect(() => card.fill(box, diceOf(alike(size, 6)))).toThrow(RangeError);
      expect(card.fill(box, dice("12366"))).toBe(pointsIn(box, [1, 2, 3, 6, 6]));
      expect(card.total).toBe(pointsIn(box, [1, 2, 3, 6, 6]));
    });

    // This card is one box short of full, and three points short of the bonus.
    const lower = Object.fromEntries(BOX_NAMES.slice(6).map((box) => [box, "12346"]));
    const card = cardWith({ ...UPPER_60, ...lower });
    for (const [box, digits] of [
      ["ones", "1111"],
      ["sevens", "11111"],
      ["sixes", "66666"],
    ] as const) {
      expect(() => card.fill(box, dice(digits))).toThrow(Error);
      expect(card.isFull).toBe(false);
      expect(card.bonus).toBe(0);
    }
  });
});

describe("Scorecard", () => {
  test("shares-nothing: Each card has boxes of its own", async () => {
    needs("total-with-bonus", "is-full", "once-only", "refuses-nonsense");
    const first = cardWith({ chance: "23356" });
    cardWith({ sixes: "66666" });
    expect(
      first.total,
      "Once a second card was in use, the total of a card with 19 in chance",
    ).toBe(19);

    type Model = { name: string; card: StudentValue; filled: Map<BoxName, number> };
    const fill = ({ name, card, filled }: Model, box: BoxName, values: Values): void => {
      trying(`${name}.fill("${box}", ${typed(values)})`);
      if (filled.has(box)) expect(() => card.fill(box, diceOf(values))).toThrow(Error);
      else {
        expect(card.fill(box, diceOf(values))).toBe(pointsIn(box, values));
        filled.set(box, pointsIn(box, values));
      }
    };
    const aThrow = fc.constantFrom(...SOME_FIVE, ...FIVE_DICE.filter((_, at) => at % 20 === 0));
    const fillAFreeBox = step<Model, [number, Values]>(
      fc.tuple(fc.nat(14), aThrow),
      (it, [at, values]) => {
        const free = BOX_NAMES.filter((box) => !it.filled.has(box));
        const box = free[at % free.length] ?? "chance";
        // Four of the right face bring the bonus within reach.
        const face = UPPER_BOXES.indexOf(box) + 1;
        fill(it, box, face > 0 && at < 11 ? [1, ...alike(4, face)] : values);
      },
    );
    await forEachSequence<null, Model>({
      from: fc.constant(null),
      make(_, name) {
        trying(`${name} = new Scorecard()`);
        return { name, card: new student.Scorecard(), filled: new Map() };
      },
      steps: [
        fillAFreeBox,
        fillAFreeBox,
        fillAFreeBox,
        step(fc.tuple(fc.constantFrom(...BOX_NAMES), aThrow), (it, [box, values]) =>
          fill(it, box, values),
        ),
      ],
      check({ name, card, filled }) {
        const bonus = sum(UPPER_BOXES.map((box) => filled.get(box) ?? 0)) >= 63 ? 50 : 0;
        expect(card.bonus, `${name}.bonus`).toBe(bonus);
        expect(card.total, `${name}.total`).toBe(sum([...filled.values()]) + bonus);
        expect(card.isFull, `${name}.isFull`).toBe(filled.size === 15);
      },
      count: 4,
      length: 45,
    });
  });
});
