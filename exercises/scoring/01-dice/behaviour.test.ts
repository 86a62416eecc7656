import {
  diagnose,
  drawn,
  fc,
  forEach,
  forEachSequence,
  listOf,
  needs,
  type StudentValue,
  sharedArray,
  step,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { valuesOf } from "../../support/scores.js";
import {
  alike,
  anyFace,
  covers,
  EVERY_THROW,
  FACES,
  handfuls,
  sorted,
  sum,
  tally,
  typed,
  type Values,
  without,
} from "../../support/throws.js";
import * as why from "./feedback/diagnoses.js";
import {
  anyFew,
  BAD_HANDFULS,
  code,
  expectHolds,
  forEachPair,
  HANDFULS,
  SAME_KEY,
  SAME_LONG_KEY,
  text,
} from "./helpers.js";

describe("constructor", () => {
  test("accepts-values: Any number of values from 1 to 6 make a Dice, and so do none", async () => {
    await forEach(HANDFULS, (values) => {
      trying(() => code(values));
      expect(() => new student.Dice(values)).not.toThrow();
    });
  });
});

describe("count", () => {
  needs("accepts-values");

  test("count: count is the number of dice", async () => {
    diagnose(why.ifShared);
    await forEach(HANDFULS, (values) => {
      trying(() => `${code(values)}.count`);
      expect(new student.Dice(values).count).toBe(values.length);
    });
  });

  test("own-values: Each Dice has values of its own", () => {
    needs("count");
    const first = new student.Dice([1, 2]);
    new student.Dice([5, 5, 5]);
    diagnose(() => why.SHARED);
    expect(first.count, "Once a second Dice was made, new Dice([1, 2]).count").toBe(2);
  });
});

describe("countOf()", () => {
  needs("accepts-values");

  test("count-of: countOf() tells how many dice show a value", async () => {
    await forEach(HANDFULS, (values) => {
      const dice = new student.Dice(values);
      for (const face of FACES) {
        trying(() => `${code(values)}.countOf(${face})`);
        expect(dice.countOf(face)).toBe(tally(values, face));
      }
    });
  });
});

// listOf(dice) is [...dice], but stops a loop that never ends.
describe("[Symbol.iterator]()", () => {
  needs("accepts-values");

  test("iterates-ascending: A loop gives every value, lowest first", async () => {
    diagnose(why.loop);
    await forEach(HANDFULS, (values) => {
      trying(() => `A loop over ${code(values)}`);
      expect(listOf(new student.Dice(values))).toEqual(sorted(values));
    });
  });

  test("iterates-again: Every loop starts from the beginning, even inside another", async () => {
    needs("iterates-ascending");
    const dice = new student.Dice([2, 4, 4]);
    listOf(dice);
    trying("A second loop over new Dice([2, 4, 4])");
    expect(listOf(dice)).toEqual([2, 4, 4]);

    const outer = dice[Symbol.iterator]();
    for (const value of [2, 4, 4]) {
      trying("With one loop over new Dice([2, 4, 4]) inside another, the outer loop's next step");
      expect(outer.next().value).toBe(value);
      trying("With one loop over new Dice([2, 4, 4]) inside another, the inner loop");
      expect(listOf(dice)).toEqual([2, 4, 4]);
    }

    // A letter is the next step of the loop with that name. After a capital, the loop is left early.
    const anyMoves = fc.array(fc.constantFrom(..."aaabbbccABC"), { maxLength: 24, size: "max" });
    const fixed = ["abababab", "aAaaaa", "abBaaa", "abAbbb", "acacacac"].map((moves) => [...moves]);
    await forEach([...fixed, drawn(6, anyMoves)], (moves) => {
      const [first, second] = [new student.Dice([2, 4, 5]), new student.Dice([2, 4, 5])];
      const loops = new Map<string, { iterator: StudentValue; left: number[] }>();
      let story = "Loops a and b go over one new Dice([2, 4, 5]), and loop c over another.";
      for (const move of moves) {
        const name = move.toLowerCase();
        trying(`${story}\nThe next step of loop ${name}`);
        const loop = loops.get(name) ?? {
          iterator: (name === "c" ? second : first)[Symbol.iterator](),
          left: [2, 4, 5],
        };
        loops.set(name, loop);
        const { done, value } = loop.iterator.next();
        expect(done ? "the end" : value).toBe(loop.left.shift() ?? "the end");
        const isLeft = move !== name && !done;
        if (isLeft) loop.iterator.return?.();
        if (isLeft || done) loops.delete(name);
        story += ` Loop ${name} ${done ? "ended" : `got ${value}`}${isLeft ? ", and was left" : ""}.`;
      }
    });
  });
});

describe("toString()", () => {
  needs("accepts-values");

  test("to-string: toString() looks like [1, 1, 3]", async () => {
    await forEach([[1, 1, 3], ...HANDFULS], (values) => {
      trying(() => `${code(values)}.toString()`);
      expect(new student.Dice(values).toString()).toBe(text(values));
    });
  });
});

describe("constructor", () => {
  function* oneByOne(...values: number[]): Generator<number> {
    yield* values;
  }

  /** The least that an iterable can be. It too gives its values only once. */
  function handWritten(...values: number[]): Iterable<number> {
    const next = () => ({ done: values.length === 0, value: values.shift() as number });
    return { [Symbol.iterator]: () => ({ next }) };
  }

  function* makingOtherDice(...values: number[]): Generator<number> {
    for (const value of values) {
      new student.Dice([6, 1]);
      yield value;
    }
  }

  test("range-error: Anything but a whole number from 1 to 6 is a RangeError", async () => {
    needs("accepts-values");
    await forEach(BAD_HANDFULS, (values) => {
      trying(() => code(values));
      expect(() => new student.Dice(values)).toThrow(RangeError);
    });
  });

  test("any-iterable: The values may come from a Set, another Dice, a generator or any other iterable", () => {
    needs("count", "count-of", "iterates-again", "to-string");
    const from = (values: Iterable<number>) => () => new student.Dice(values);
    expectHolds("new Dice(new Set([5, 2, 3]))", from(new Set([5, 2, 3])), [2, 3, 5]);
    expectHolds("new Dice(new Dice([5, 2, 2]))", from(new student.Dice([5, 2, 2])), [2, 2, 5]);
    diagnose(why.ifReadsTwice);
    expectHolds("a Dice made from a generator of 5, 2, 2", from(oneByOne(5, 2, 2)), [2, 2, 5]);
    expectHolds("a Dice made from an empty generator", from(oneByOne()), []);
    expectHolds(
      "a Dice made from a hand-written iterable that gives 5, 2, 2 only once",
      from(handWritten(5, 2, 2)),
      [2, 2, 5],
    );
    expectHolds(
      "a Dice made from a generator of 5, 2, 2 that makes other Dice on its way",
      from(makingOtherDice(5, 2, 2)),
      [2, 2, 5],
    );
  });

  test("checks-any-iterable: The values are checked whatever they come from", () => {
    needs("range-error", "any-iterable");
    trying("new Dice(new Set([2, 7]))");
    expect(() => new student.Dice(new Set([2, 7]))).toThrow(RangeError);
    expect(() => new student.Dice([1, 3, 7, 5]), code([1, 3, 7, 5])).toThrow(RangeError);
    expectHolds("the new Dice([4]) that follows a RangeError", () => new student.Dice([4]), [4]);
    diagnose(() => why.READS_ONCE);
    trying("Making a Dice from a generator of 2, 7");
    expect(() => new student.Dice(oneByOne(2, 7))).toThrow(RangeError);
    trying("Making a Dice from a hand-written iterable that gives 2, 7 only once");
    expect(() => new student.Dice(handWritten(2, 7))).toThrow(RangeError);
  });

  test("callers-array: The caller's array is neither changed nor kept", async () => {
    needs("count", "iterates-again");
    await forEach(
      [[5, 1, 3], [1, 3, 5], [4], [], [5, ...alike(11, 2)], alike(101, 2)],
      (values) => {
        const array = sharedArray(values);
        const story = `With array = ${typed(values)} and dice = new Dice(array)`;
        trying(`${story}, the array became {}`);
        const dice = new student.Dice(array);
        expect(listOf(array)).toEqual(values);

        const isChanged = Reflect.set(array, 0, 6) && Reflect.set(array, array.length, 6);
        expect(isChanged, `${story}, the caller could no longer change the array.`).toBe(true);
        trying(`${story}, the caller put 6s in the array. Then a loop over dice`);
        expect(listOf(dice)).toEqual(sorted(values));
        trying(`${story}, the caller put 6s in the array. Then dice.count`);
        expect(dice.count).toBe(values.length);
        trying(`${story}, the caller put 6s in the array. Then a loop over a new Dice(array)`);
        expect(listOf(new student.Dice(array))).toEqual(sorted(listOf(array)));
      },
    );
  });
});

describe("contains()", () => {
  needs("own-values", "iterates-again");

  test("contains: contains() needs every one of the other's dice, duplicates too", async () => {
    diagnose(why.contains);
    await forEachPair(
      "contains",
      (a, b, mine, theirs) => {
        expect(a.contains(b)).toBe(covers(mine, theirs));
      },
      SAME_KEY,
    );
  });
});

describe("equals()", () => {
  needs("own-values", "iterates-again");

  test("equals: equals() is true for the same values, as many of each", async () => {
    diagnose(why.equals);
    await forEachPair(
      "equals",
      (a, b, mine, theirs) => {
        expect(a.equals(b)).toBe(text(mine) === text(theirs));
      },
      [...SAME_KEY, ...SAME_LONG_KEY],
    );
  });
});

describe("add()", () => {
  needs("own-values", "iterates-again");

  test("add: add() gives a new Dice with the values of both", async () => {
    await forEachPair("add", (a, b, mine, theirs) => {
      const both = a.add(b);
      expect(valuesOf(both)).toEqual(sorted([...mine, ...theirs]));
      trying(() => `${code(mine)}.add(${code(theirs)}).count`);
      expect(both.count).toBe(mine.length + theirs.length);
    });
  });
});

describe("remove()", () => {
  needs("own-values", "iterates-again");

  test("remove: remove() gives a new Dice, less one die for each of the other's", async () => {
    diagnose(why.remove);
    await forEachPair("remove", (a, b, mine, theirs) => {
      const [rest, left] = [a.remove(b), without(mine, theirs)];
      expect(valuesOf(rest)).toEqual(left);
      trying(() => `${code(mine)}.remove(${code(theirs)}).count`);
      expect(rest.count).toBe(left.length);
    });
  });
});

describe("Dice", () => {
  needs("count", "count-of", "iterates-again", "to-string");

  test("every-throw: All that reads a Dice is right for all 924 throws of up to six dice", async () => {
    await forEach(EVERY_THROW, (values) => {
      // countOf() is asked about the die in the middle, and about a face that changes all the time.
      const faces = [values[Math.floor(values.length / 2)] ?? 6, (sum(values) % 6) + 1];
      expectHolds(code(values), () => new student.Dice(values), values, faces);
    });
  });

  test("equal-results: It makes no difference how a Dice came to hold its values", async () => {
    needs("any-iterable", "contains", "equals", "add", "remove");
    const pairs = ["3 3", "6 1", "531 3", "21 256", "1335 35"].map(handfuls);
    await forEach(pairs, ([mine = [], theirs = []]) => {
      const a = expectHolds(code(mine), () => new student.Dice(mine), mine);
      const b = expectHolds(code(theirs), () => new student.Dice(theirs), theirs);
      const results = { add: [...mine, ...theirs], remove: without(mine, theirs) };
      for (const [method, values] of Object.entries(results)) {
        const call = `${code(mine)}.${method}(${code(theirs)})`;
        const result = expectHolds(call, () => a[method](b), values);
        const twin = new student.Dice(values);
        for (const question of ["equals", "contains"]) {
          expect(result[question](twin), `${call}.${question}(${code(values)})`).toBe(true);
          expect(twin[question](result), `${code(values)}.${question}(${call})`).toBe(true);
        }
        expectHolds(`the first Dice of ${call}`, () => a, mine);
        expectHolds(`the other Dice of ${call}`, () => b, theirs);
      }
    });

    const [used, mine] = [new student.Dice([3, 1, 4]), [3, 1, 4]];
    for (const theirs of handfuls("1 2 14 23 11 134 125 1344")) {
      const call = (method: string) => {
        trying(`On a ${code(mine)} that had been used before, ${method}(${code(theirs)})`);
        return used[method](new student.Dice(theirs));
      };
      expect(call("contains")).toBe(covers(mine, theirs));
      expect(call("equals")).toBe(text(mine) === text(theirs));
      expect(valuesOf(call("add"))).toEqual(sorted([...mine, ...theirs]));
      expect(valuesOf(call("remove"))).toEqual(without(mine, theirs));
    }

    await forEachSequence({
      from: fc.array(anyFace, { maxLength: 5 }) as fc.Arbitrary<Values>,
      make(values, name) {
        trying(`${name} = ${code(values)}`);
        return { name, values, dice: new student.Dice(values) };
      },
      steps: [
        (it, other) => {
          if (it.values.length + other.values.length > 20) return;
          trying(`${it.name} = ${it.name}.add(${other.name})`);
          [it.dice, it.values] = [it.dice.add(other.dice), [...it.values, ...other.values]];
        },
        step(anyFew, (it, values) => {
          trying(`${it.name} = ${it.name}.remove(${code(values)})`);
          it.dice = it.dice.remove(new student.Dice(values));
          it.values = without(it.values, values);
        }),
        (it, other) => {
          trying(`${it.name} = new Dice(${other.name})`);
          [it.dice, it.values] = [new student.Dice(other.dice), other.values];
        },
        (it, other) => {
          trying(`${it.name}.contains(${other.name})`);
          expect(it.dice.contains(other.dice)).toBe(covers(it.values, other.values));
        },
        (it, other) => {
          trying(`${it.name}.equals(${other.name})`);
          expect(it.dice.equals(other.dice)).toBe(text(it.values) === text(other.values));
        },
        (it) => {
          expectHolds(it.name, () => it.dice, it.values);
          trying(`reading ${it.name}`);
        },
      ],
      length: 16,
    });
  });
});
