import {
  diagnose,
  drawn,
  expectPrinted,
  fc,
  forEach,
  forEachSequence,
  freshRun,
  generatorUse,
  needs,
  printedBy,
  show,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import {
  against,
  expectFairFaces,
  expectShare,
  isBeyondLuck,
  tally,
  unlessByLuck,
} from "../../support/chance.js";
import { oddText } from "../../support/diagnoses.js";
import { FACES, facesIn, isFace, readings, upTo, worth, written } from "../../support/dice.js";
import { countRolled } from "../../support/watch.js";
import {
  byDie,
  expectEveryDieToRoll,
  expectPoints,
  expectThrow,
  fewestRolled,
  forEachCup,
  isSorted,
  loadedCups,
  newCup,
  roll,
  rollsWarDice,
  throwsOf,
} from "./helpers.js";

describe("constructor", () => {
  test("number-of-dice: A cup has as many dice as it is asked for", async () => {
    await forEachCup([2, 1, 12], (cup, name, size) => {
      for (let time = 0; time < 2; time++) {
        cup.rollAll();
        const text = cup.toString();
        diagnose(() => oddText(text));
        const subject = `${name} showed ${show(text)}. The number of dice in that is {}`;
        expect(facesIn(text).length, subject).toBe(size);
      }
    });
  });
});

describe("toString()", () => {
  test("shows-faces: A cup shows faces, not points", () => {
    for (const [text] of readings(20, newCup(5), ["rollAll", "toString"])) {
      const faces = facesIn(text);
      const message = `new WarDiceCup(5) showed ${show(text)}. It should show faces from 1 to 6.`;
      expect(faces.length > 0 && faces.every(isFace), message).toBe(true);
    }
  });
});

describe("rollAll()", () => {
  test("rolls: rollAll() changes what the cup shows", () => {
    needs("shows-faces");
    const throws = new Set(throwsOf(newCup(5), 25).map(written));
    const message = `new WarDiceCup(5) showed the faces ${[...throws][0]} after every one of 25 calls of rollAll().`;
    expect(throws.size, message).toBeGreaterThan(1);
  });
});

describe("toString()", () => {
  needs("rolls");

  test("layout: The dice are written in a row, with one space between them", async () => {
    await forEachCup([3, 1], (cup) => {
      cup.rollAll();
      const text = cup.toString();
      const faces = facesIn(text);
      diagnose(() => oddText(text));
      if (faces.length > 0) expect(text, "toString() of a cup").toBe(written(faces));
    });
  });

  test("unsorted: The dice are shown as they lie", async () => {
    await forEachCup([5, 12], (cup, name) => {
      const throws = throwsOf(cup, 30).filter((faces) => new Set(faces).size > 2);
      const message = `${name} always shows its dice in order of size, such as ${written(throws[0] ?? [])}.`;
      expect(throws.length > 0 && throws.every(isSorted), message).toBe(false);
    });
  });
});

test("reading-changes-nothing: Reading a cup does not change it", () => {
  needs("rolls");
  const cup = newCup(5);
  for (let time = 0; time < 8; time++) {
    trying("new WarDiceCup(5)");
    cup.rollAll();
    const text = cup.toString();
    expect(cup.toString(), "A second call of toString(), with no roll between,").toBe(text);
    const points = cup.point();
    expect(cup.toString(), "After a call of point(), the cup showed {}").toBe(text);
    expect(cup.point(), "A second call of point(), with no roll between,").toBe(points);
  }
});

describe("rollAll()", () => {
  test("rolls-every-die: rollAll() rolls every die", async () => {
    needs("unsorted");
    await forEachCup([3, 12, 45], (cup, name) => expectEveryDieToRoll(cup, name));
  });
});

describe("constructor", () => {
  test("separate-dice: Each die in a cup rolls for itself", async () => {
    needs("rolls-every-die");
    await unlessByLuck(() => {
      const dice = byDie(throwsOf(newCup(12), 30));
      for (const [second, faces] of dice.entries()) {
        for (const [first, others] of dice.slice(0, second).entries()) {
          const alike = tally(faces, (face, time) => face === others[time]);
          const message = `Dice number ${first + 1} and ${second + 1} of a cup showed the same face ${against(alike)}.`;
          expect(isBeyondLuck(alike), message).toBe(false);
        }
      }
      expectFairFaces(dice.flat(), "A cup's dice");
    });
    await freshRun();
    await unlessByLuck(() => expectFairFaces(roll(newCup(60)), "In a cup's first throw, its dice"));
  });

  test("war-dice-inside: The dice that the cup rolls are WarDice", () => {
    needs("rolls");
    const message = "rollAll() changed what the cup shows, but it rolled no WarDice.";
    expect(rollsWarDice(), message).toBe(true);
  });
});

describe("rollAll()", () => {
  test("rolls-every-time: No call of rollAll() leaves a die lying", async () => {
    needs("separate-dice");
    await unlessByLuck(() => {
      const throws = throwsOf(newCup(8), 110);
      const idle = throws.findIndex((faces, time) => String(faces) === String(throws[time - 1]));
      const message = `Call number ${idle + 1} of rollAll() left new WarDiceCup(8) as it was.`;
      expect(idle, message).toBe(-1);

      const [before, after] = [throws.slice(0, -1).flat(), throws.slice(1).flat()];
      for (const face of FACES) {
        const next = after.filter((_, at) => before[at] === face);
        const kept = tally(next, (each) => each === face);
        expectShare(kept, `A die that showed [${face}] still did after rollAll()`);
      }
      for (const [place, faces] of byDie(throws).entries()) {
        const kept = tally(faces.slice(1), (face, time) => face === faces[time]);
        expectShare(kept, `Die number ${place + 1} of a cup kept its face`);
        expectFairFaces(faces, `Die number ${place + 1} of a cup`);
        const lower = tally(faces, (face, time) => face < (throws[time]?.[(place + 1) % 8] ?? 0));
        expectShare(lower, `Die number ${place + 1} of a cup was lower than the next`, 15 / 36);
      }
    });
    const subject =
      "Of 60 calls of rollAll() on new WarDiceCup(4), one rolled only {} of the four dice that it should hold";
    expect(await fewestRolled(4), subject).toBe(4);
  });
});

describe("point()", () => {
  test("sum: A cup's points are the sum of its dice's points", async () => {
    needs("reading-changes-nothing");
    await forEachCup([2, 5], (cup, name) => {
      for (let time = 0; time < 24; time++) {
        trying(name);
        cup.rollAll();
        // Some throws are not read at all, or by one of the two methods alone.
        if (time % 6 === 2) cup.point();
        if (time % 6 === 4) cup.toString();
        if (time % 2 === 0) cup.rollAll();
        expectPoints(cup.point(), facesIn(cup.toString()));
      }
    });
  });
});

test("cups-share-nothing: Two cups share nothing", async () => {
  needs("number-of-dice", "sum", "separate-dice");
  await forEachSequence({
    from: fc.integer({ min: 1, max: 8 }),
    first: [
      [4, 2],
      [2, 4],
      [12, 12],
    ],
    count: 2,
    length: 6,
    make(size, name) {
      trying(`${name} = new WarDiceCup(${size})`);
      return { name, size, cup: new student.WarDiceCup(size), faces: [] as number[] };
    },
    steps: [
      (it) => {
        trying(`${it.name}.rollAll()`);
        expectEveryDieToRoll(it.cup, it.name);
        it.faces = facesIn(it.cup.toString());
        expect(it.faces.length, `The number of dice in ${it.name} was {}`).toBe(it.size);
      },
    ],
    check({ name, cup, faces }) {
      if (faces.length === 0) return;
      expect(written(facesIn(cup.toString())), `${name} changed to {}`).toBe(written(faces));
      expect(cup.point(), `${name}, showing ${written(faces)}, gave {} points`).toBe(worth(faces));
    },
  });

  await unlessByLuck(() => {
    const [one, other] = [newCup(4), newCup(4)].map((cup) => throwsOf(cup, 5).map(written));
    const message = `Two new cups rolled the very same dice, throw after throw: ${one?.[0]} first.`;
    expect(one, message).not.toEqual(other);
  });
});

test("any-size: All of that holds for a cup of any size", async () => {
  needs("layout", "cups-share-nothing");
  await forEach([...upTo(32), drawn(2, fc.integer({ min: 33, max: 100 })), 260], (size) => {
    const cup = newCup(size);
    cup.rollAll();
    const faces = expectThrow(cup, size);
    if (size <= 13 || size === 260) expectEveryDieToRoll(cup, `new WarDiceCup(${size})`, faces);
  });
  // Dice that each draw a large stock of numbers would take too long by the thousand.
  const areQuick = generatorUse().draws < 50_000;

  await unlessByLuck(() => {
    const different = new Set(byDie(throwsOf(newCup(130), 5)).map(String)).size;
    const message = `The dice of new WarDiceCup(130) rolled as if there were only ${different} of them.`;
    expect(different, message).toBeGreaterThan(100);
  });
  if (!areQuick) return;

  await freshRun();
  const [rolledBy, largest] = [countRolled(), newCup(1200)];
  const rolled = rolledBy(() => largest.rollAll());
  expectThrow(largest, 1200);
  const subject = "rollAll() of new WarDiceCup(1200) rolled only {} different dice";
  if (rolled > 0) expect(Math.min(rolled, 1200), subject).toBe(1200);

  await freshRun();
  const first = newCup(100);
  const before = written(roll(first));
  for (const _ of upTo(41)) newCup(100).rollAll();
  const message = "Making and rolling 41 more cups of 100 dice changed the dice in the first.";
  expect(written(facesIn(first.toString())), message).toBe(before);
  expectThrow(first, 100);
});

test("all-alike: Dice that all agree are kept and counted like any others", async () => {
  needs("any-size");
  await unlessByLuck(() => {
    const land = loadedCups();
    for (const size of upTo(6)) {
      const cup = newCup(size);
      cup.rollAll();
      const alike = FACES.map((face) => Array(size).fill(face));
      for (const landed of [...alike, upTo(size), upTo(size)]) {
        const isLoaded = land(cup, landed);
        const faces = facesIn(cup.toString());
        const subject = `A cup whose dice landed on ${written(landed)} showed {}`;
        if (isLoaded) expect(written(faces.toSorted()), subject).toBe(written(landed));
        expectPoints(cup.point(), faces);
      }
    }
  });
});

test("cup-prints: A cup prints nothing", async () => {
  needs("rolls");
  const land = loadedCups();
  for (const size of [2, 1, 5, 33]) {
    const printed = await printedBy(() => {
      const cup = newCup(size);
      readings(8, cup, ["rollAll", "point", "toString"]);
      land(cup, Array(size).fill(6));
      return [cup.point(), cup.toString()];
    });
    expectPrinted(printed, "", "A cup");
  }
});

describe("advice", () => {
  describe("point()", () => {
    test("cup-repeats-rule: The cup asks its dice for their points", () => {
      // Changes the rule in WarDice, and sees whether the cup follows.
      if (!Reflect.set(student.WarDice.prototype, "point", () => 1000)) return;
      if (new student.WarDice().point() !== 1000) return;
      const cup = newCup(2);
      cup.rollAll();
      expect(
        cup.point(),
        "The cup works out the doubling itself, so the rule is written twice. Ask each die for " +
          "its point(), and the rule can be changed in one place.",
      ).toBe(2000);
    });
  });
});
