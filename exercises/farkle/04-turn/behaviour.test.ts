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
import { ruleFor } from "../../support/scorers.js";
import { diceOf, valuesOf } from "../../support/scores.js";
import { Story } from "../../support/story.js";
import {
  anyFace,
  covers,
  FACES,
  handfuls,
  sorted,
  throwsOf,
  throwsUpTo,
  typed,
  type Values,
} from "../../support/throws.js";
import { anyOffers, bookOf, listed, type Offer, rightScores } from "../offers.js";
import {
  allRules,
  basicRules,
  basicScores,
  pointsOf,
  type Singles,
  USUAL_SINGLES,
} from "../usual-rules.js";

// Dice are written as digits. Unless a test says otherwise, a 1, a 5 and three or more alike score.
const dice = (digits: string): StudentValue => diceOf([...digits].map(Number));
const basicBook = (): StudentValue => new student.RuleBook(basicRules());

/** A Turn whose rollDice gives these throws, one by one. `rolls()` tells what it was asked for. */
function newTurn(digits: string, book = basicBook(), name = "new Turn(…)") {
  const [script, counts, story] = [handfuls(digits), [] as unknown[], new Story(name)];
  const rollDice = (count: unknown): StudentValue => {
    const values = script[counts.push(count) - 1] ?? [1, 1, 1, 1, 1, 1];
    story.add(`a throw of ${typed(values)}`);
    return diceOf(values);
  };
  const rolls = (): unknown[] => {
    story.next("The numbers that rollDice had been called with were {}");
    return counts;
  };
  return { turn: story.about(new student.Turn(book, rollDice)), rolls };
}

describe("constructor", () => {
  test("first-throw: A new turn rolls six dice, and has no points yet", () => {
    const { turn, rolls } = newTurn("122346");
    expect(rolls()).toEqual([6]);
    expect(turn.state).toBe("playing");
    expect(turn.points).toBe(0);
    expect(valuesOf(turn.dice)).toEqual([1, 2, 2, 3, 4, 6]);
    expect(rolls()).toEqual([6]);
  });

  test("first-farkle: A first throw that scores nothing ends the turn", () => {
    needs("first-throw");
    const { turn, rolls } = newTurn("223346");
    expect(rolls()).toEqual([6]);
    expect(turn.state).toBe("farkled");
    expect(turn.points).toBe(0);
    expect(valuesOf(turn.dice)).toEqual([2, 2, 3, 3, 4, 6]);
  });
});

describe("bank()", () => {
  test("bank: bank() takes what the throw is worth, and ends the turn", async () => {
    needs("first-throw");
    const scoring = throwsOf(6).filter((values) => basicScores(values).length > 0);
    const fixed = handfuls("122345 223345 222346 112255 222555 123456 111111 444466");
    await forEach([...fixed, drawn(12, fc.constantFrom(...scoring))], (values) => {
      const { turn, rolls } = newTurn(values.join(""));
      turn.bank();
      expect(turn.state).toBe("banked");
      expect(turn.points).toBe(pointsOf(basicScores(values)));
      expect(rolls()).toEqual([6]);
    });
  });
});

describe("keep()", () => {
  test("keep: keep() adds the points of the kept dice, and rolls the rest", async () => {
    needs("first-throw");
    const examples = [
      { first: "122346", kept: "1", points: 100, next: "23345" },
      { first: "122345", kept: "5", points: 50, next: "12346" },
      { first: "111246", kept: "11", points: 200, next: "2345" },
      { first: "144446", kept: "444", points: 400, next: "125" },
      { first: "122256", kept: "12225", points: 350, next: "5" },
    ];
    await forEach(examples, ({ first, kept, points, next }) => {
      const { turn, rolls } = newTurn(`${first} ${next}`);
      turn.keep(dice(kept));
      expect(rolls()).toEqual([6, 6 - kept.length]);
      expect(turn.points).toBe(points);
      expect(turn.state).toBe("playing");
      expect(valuesOf(turn.dice)).toEqual(handfuls(next)[0]);
    });
  });

  test("points-add-up: The points add up, and each keep() is scored on its own", () => {
    needs("keep", "bank");
    const { turn, rolls } = newTurn("122346 13346 1246 335");
    turn.keep(dice("1"));
    turn.keep(dice("1"));
    expect(rolls()).toEqual([6, 5, 4]);
    expect(turn.points).toBe(200);
    turn.keep(dice("1"));
    expect(turn.points).toBe(300);
    turn.bank();
    expect(turn.points).toBe(350);
  });

  test("farkle: A throw that scores nothing ends the turn, and its points are lost", () => {
    needs("points-add-up");
    const { turn } = newTurn("111246 234");
    turn.keep(dice("111"));
    expect(turn.state).toBe("farkled");
    expect(turn.points).toBe(0);
    expect(valuesOf(turn.dice)).toEqual([2, 3, 4]);

    const longer = newTurn("222346 156 2").turn;
    longer.keep(dice("222"));
    longer.keep(dice("15"));
    expect(longer.state).toBe("farkled");
    expect(longer.points).toBe(0);
  });

  test("hot-dice: When all the dice have scored, all six are rolled again", async () => {
    needs("farkle");
    const examples = [
      { throws: "222555 122346", kept: "222555", counts: [6, 6], points: 700 },
      // All six could score here, but only three are kept.
      { throws: "222555 146", kept: "555", counts: [6, 3], points: 500 },
      {
        throws: "222346 155 133346 15 122346",
        kept: "222 155 1333 15",
        counts: [6, 3, 6, 2, 6],
        points: 950,
      },
      { throws: "111111 111111 122346", kept: "111111 111111", counts: [6, 6, 6], points: 16000 },
    ];
    await forEach(examples, ({ throws, kept, counts, points }) => {
      const { turn, rolls } = newTurn(throws);
      for (const [at, digits] of kept.split(" ").entries()) {
        turn.keep(dice(digits));
        expect(rolls()).toEqual(counts.slice(0, at + 2));
      }
      expect(turn.state).toBe("playing");
      expect(turn.points).toBe(points);
    });

    // The turn is no safer afterwards: not in the next throw, and not in a later one.
    await forEach(["222555 223346", "222555 122346 23346"], (throws) => {
      const { turn } = newTurn(throws);
      turn.keep(dice("222555"));
      if (throws.includes("1")) turn.keep(dice("1"));
      expect(turn.state).toBe("farkled");
      expect(turn.points).toBe(0);
    });
  });

  test("refuses-dice: Dice that may not be kept are a RangeError, and change nothing", async () => {
    needs("points-add-up");
    // No dice, dice that are not in the throw, and dice that do not all score.
    await forEach(["", "5", "11", "4", "22", "14", "12", "122", "12224"], (digits) => {
      const { turn, rolls } = newTurn("233456 12224 5");
      turn.keep(dice("5"));
      expect(() => turn.keep(dice(digits))).toThrow(RangeError);
      expect(rolls()).toEqual([6, 5]);
      expect(turn.state).toBe("playing");
      expect(turn.points).toBe(50);
      expect(valuesOf(turn.dice)).toEqual([1, 2, 2, 2, 4]);
      turn.keep(dice("1222"));
      expect(turn.points).toBe(350);
    });
  });
});

describe("Turn", () => {
  test("after-the-end: Any move after the end throws, and changes nothing", () => {
    needs("bank", "first-farkle");
    for (const [digits, state, points] of [
      ["122346", "banked", 100],
      ["223346", "farkled", 0],
    ] as const) {
      const { turn, rolls } = newTurn(digits);
      if (state === "banked") turn.bank();
      expect(() => turn.bank()).toThrow(Error);
      expect(() => turn.keep(dice(digits.slice(0, 1)))).toThrow(Error);
      expect(turn.state).toBe(state);
      expect(turn.points).toBe(points);
      expect(rolls()).toEqual([6]);
    }
  });

  test("any-rules: The rule book decides what scores", async () => {
    needs("farkle", "hot-dice", "refuses-dice", "first-farkle");
    await forEach(FACES, (face) => {
      const only = new student.RuleBook([ruleFor(face, 20).make()]);
      const turnOf = (digits: string) =>
        newTurn(digits, only, `new Turn(…) whose only rule is 20 for a ${face}`).turn;
      // Another face, which scores neither alone nor as three alike.
      const other = `${(face % 6) + 1}`;
      const turn = turnOf(`${face}${face}${other.repeat(4)} ${face}${other.repeat(3)}`);
      for (const kept of [other, other.repeat(3), face + other])
        expect(() => turn.keep(dice(kept))).toThrow(RangeError);
      turn.keep(dice(`${face}${face}`));
      turn.bank();
      expect(turn.points).toBe(60);
      expect(turnOf(other.repeat(6)).state).toBe("farkled");
    });

    const books: Offer[][] = [
      [[70, 3, 4]],
      [
        [90, 1, 2],
        [60, 2, 3],
      ],
      [
        [50, 1, 2, 3],
        [50, 2, 3],
        [80, 4],
      ],
    ];
    const anyBook = anyOffers(fc.constantFrom(10, 60, 90)).map((some): Offer[] => [
      ...some,
      [5, 4],
    ]);
    await forEach([...books, drawn(2, anyBook)], (offers) => {
      const [name, book] = [`new Turn(…) with the rules ${listed(offers)}`, bookOf(offers)];
      const [first, next] = [
        [1, 2, 3, 3, 4, 4],
        [1, 2, 3, 4, 4, 5],
      ];
      // A refused move changes nothing, so one turn serves for all of those.
      trying(name);
      const refusing = new student.Turn(book, () => diceOf(first));
      for (const kept of throwsUpTo(6, [1, 2, 3, 4]).filter((some) => covers(first, some))) {
        const scores = rightScores([offers, kept]);
        if (kept.length === 0 || scores.flatMap(({ dice }) => dice).length < kept.length) {
          trying(`After ${name} and a throw of ${typed(first)}:\nkeep(${typed(kept)})`);
          expect(() => refusing.keep(diceOf(kept))).toThrow(RangeError);
          continue;
        }
        const rest = next.slice(0, 6 - kept.length || 6);
        const { turn } = newTurn(`${first.join("")} ${rest.join("")}`, book, name);
        turn.keep(diceOf(kept));
        const more = rightScores([offers, rest]);
        if (more.length > 0) turn.bank();
        expect(turn.points).toBe(more.length > 0 ? pointsOf([...scores, ...more]) : 0);
      }
    });

    const book = new student.RuleBook(allRules());
    const full = newTurn(
      "123456 223346 122346 23346",
      book,
      "new Turn(…) with all of Farkle's rules",
    ).turn;
    expect(() => full.keep(dice("12"))).toThrow(RangeError);
    full.keep(dice("123456"));
    full.keep(dice("223346"));
    expect(full.points).toBe(2000);
    full.keep(dice("1"));
    expect(full.state).toBe("farkled");
  });

  test("shares-nothing: Two turns share nothing", async () => {
    needs("any-rules", "after-the-end");
    const first = newTurn("122346 23345", basicBook(), "the first of two turns was made").turn;
    first.keep(dice("1"));
    newTurn("222346").turn.bank();
    expect(first.state).toBe("playing");
    expect(first.points).toBe(100);
    expect(valuesOf(first.dice)).toEqual([2, 3, 3, 4, 5]);

    const lucky = fc.oneof(anyFace, fc.constantFrom(1, 5));
    const six = fc.array(lucky, { minLength: 6, maxLength: 6 });
    const anySingles = fc.oneof(
      fc.constant(USUAL_SINGLES),
      fc.subarray([...FACES]).map((faces) => new Map(faces.map((face) => [face, 10 * face]))),
    );
    const choice = fc.tuple(fc.subarray([0, 1, 2, 3, 4, 5]), six);
    await forEachSequence<[Singles, Values], Model>({
      from: fc.tuple(anySingles, six),
      first: [
        [
          [USUAL_SINGLES, [1, 2, 3, 4, 5, 5]],
          [new Map([[2, 20]]), [1, 2, 2, 4, 5, 6]],
        ],
      ],
      make: ([singles, next], name) => new Model(name, singles, next),
      steps: [
        step(six, (it, next) => it.keep(it.scoring(it.dice), next)),
        step(six, (it, next) => it.keep(it.scoring(it.dice).slice(0, 1), next)),
        step(choice, (it, [places, next]) =>
          it.keep(
            it.scoring(it.dice).filter((_: number, at: number) => places.includes(at)),
            next,
          ),
        ),
        step(choice, (it, [places, next]) =>
          it.keep(
            it.dice.filter((_: number, at: number) => places.includes(at)),
            next,
          ),
        ),
        step(six, (it, next, other) => it.keep(other.scoring(other.dice), next)),
        (it) => it.bank(),
      ],
      check(it) {
        expect(it.counts, `The calls of ${it.name}'s rollDice were {}`).toEqual(it.rightCounts);
        expect(it.turn.state, `${it.name}.state`).toBe(it.state);
        expect(it.turn.points, `${it.name}.points`).toBe(it.points);
        if (it.state !== "banked")
          expect(valuesOf(it.turn.dice), `${it.name}.dice`).toEqual(it.dice);
      },
      count: 20,
    });
  });
});

/** One of the student's turns, beside what it should be like. */
class Model {
  readonly turn: StudentValue;
  readonly counts: unknown[] = [];
  readonly rightCounts: number[] = [];
  state = "playing";
  points = 0;
  dice: Values = [];

  constructor(
    readonly name: string,
    private readonly singles: Singles,
    next: Values,
  ) {
    this.roll(6, next);
    const rules = [...singles]
      .map(([face, score]) => `${score} for a ${face}`)
      .concat("three or more alike");
    trying(
      `${name} = new Turn(…) with the rules [${rules.join(", ")}] and a throw of ${typed(this.dice)}`,
    );
    this.turn = new student.Turn(new student.RuleBook(basicRules(singles)), (count: unknown) => {
      this.counts.push(count);
      return diceOf(this.dice);
    });
  }

  scoring(values: Values): Values {
    return sorted(basicScores(values, this.singles).flatMap(({ dice }) => dice));
  }

  keep(kept: Values, next: Values): void {
    const call = `${this.name}.keep(${typed(kept)})`;
    const move = () => this.turn.keep(diceOf(kept));
    const allScore = kept.length > 0 && this.scoring(kept).length === kept.length;
    trying(call);
    if (this.state !== "playing") expect(move).toThrow(Error);
    else if (!allScore || !covers(this.dice, kept)) expect(move).toThrow(RangeError);
    else {
      this.points += pointsOf(basicScores(kept, this.singles));
      this.roll(this.dice.length - kept.length || 6, next);
      trying(`${call} with a throw of ${typed(this.dice)}`);
      move();
    }
  }

  bank(): void {
    trying(`${this.name}.bank()`);
    if (this.state !== "playing") expect(() => this.turn.bank()).toThrow(Error);
    else {
      this.turn.bank();
      [this.state, this.points] = [
        "banked",
        this.points + pointsOf(basicScores(this.dice, this.singles)),
      ];
    }
  }

  private roll(count: number, next: Values): void {
    this.rightCounts.push(count);
    this.dice = sorted(next.slice(0, count));
    if (this.scoring(this.dice).length === 0) [this.state, this.points] = ["farkled", 0];
  }
}
