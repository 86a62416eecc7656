import { student } from "dice-war/suite";
import { describe, test } from "vitest";
import { asScorer, ruleFor } from "../../scoring/checks/house-rules.js";
import { oneCause } from "../../scoring/checks/one-cause.js";
import { throwsOf } from "../../scoring/checks/throws.js";
import { allRules, basicRules, basicScores, pointsOf } from "../usual-rules.js";
import { ScriptedTurn } from "./scripted-turn.js";

// Dice are written as digits. Unless a test says otherwise, a 1, a 5 and three or more alike score.
const { basic, further } = oneCause();

describe("constructor", () => {
  test(
    "first-throw: A new turn rolls six dice, and has no points yet",
    basic(() => {
      new ScriptedTurn("122346").has({ state: "playing", points: 0, dice: "122346" });
    }),
  );

  test(
    "first-farkle: A first throw that scores nothing ends the turn",
    further(() => {
      new ScriptedTurn("223346").has({ state: "farkled", points: 0, dice: "223346" });
    }),
  );
});

describe("bank()", () => {
  test(
    "bank: bank() takes what the throw is worth, and ends the turn",
    basic(() => {
      new ScriptedTurn("122345").bank().has({ state: "banked", points: 150 });
      const book = new student.RuleBook(basicRules());
      for (const values of throwsOf(6)) {
        const points = pointsOf(basicScores(values));
        if (points > 0)
          new ScriptedTurn(values.join(""), book).bank().has({ state: "banked", points });
      }
    }),
  );
});

describe("keep()", () => {
  test(
    "keep: keep() adds the points of the kept dice, and rolls the rest",
    basic(() => {
      new ScriptedTurn("122346 23345")
        .keep("1")
        .has({ state: "playing", points: 100, dice: "23345" });
      new ScriptedTurn("122345 12346").keep("5").has({ points: 50, dice: "12346" });
      new ScriptedTurn("111246 2345").keep("11").has({ points: 200 });
      new ScriptedTurn("144446 125").keep("444").has({ points: 400 });
      new ScriptedTurn("122256 5").keep("12225").has({ state: "playing", points: 350, dice: "5" });
    }),
  );

  test(
    "points-add-up: The points add up, and each keep() is scored on its own",
    basic(() => {
      new ScriptedTurn("122346 13346 1246 335")
        .keep("1")
        .keep("1")
        .has({ points: 200 })
        .keep("1")
        .has({ state: "playing", points: 300, dice: "335" })
        .bank()
        .has({ state: "banked", points: 350 });
    }),
  );

  test(
    "farkle: A throw that scores nothing ends the turn, and its points are lost",
    basic(() => {
      new ScriptedTurn("111246 234").keep("111").has({ state: "farkled", points: 0, dice: "234" });
      new ScriptedTurn("222346 156 2")
        .keep("222")
        .keep("15")
        .has({ state: "farkled", points: 0, dice: "2" });
    }),
  );

  test(
    "hot-dice: When all the dice have scored, all six are rolled again",
    further(() => {
      new ScriptedTurn("222555 122346")
        .keep("222555")
        .has({ state: "playing", points: 700, dice: "122346" });
      new ScriptedTurn("222346 155 133346 15 223346")
        .keep("222")
        .keep("155")
        .has({ state: "playing", points: 400, dice: "133346" })
        .keep("1333")
        .has({ points: 800 })
        .keep("15")
        .has({ state: "farkled", points: 0 });
      // All six could score here, but only three are kept.
      new ScriptedTurn("222555 146").keep("555").has({ points: 500, dice: "146" });
    }),
  );

  test(
    "refuses-dice: Dice that may not be kept are a RangeError, and change nothing",
    further(() => {
      const unchanged = { state: "playing", points: 50, dice: "12224" } as const;
      for (const [dice, reason] of [
        ["", "none"],
        ["5", "absent"],
        ["11", "absent"],
        ["4", "scoreless"],
        ["22", "scoreless"],
        ["14", "scoreless"],
        ["12", "scoreless"],
        ["12224", "scoreless"],
      ] as const) {
        const turn = new ScriptedTurn("233456 12224 5").keep("5");
        turn.refusesToKeep(dice, reason).has(unchanged).keep("1222").has({ points: 350 });
      }
    }),
  );
});

describe("Turn", () => {
  test(
    "after-the-end: Any move after the end throws, and changes nothing",
    further(() => {
      const banked = new ScriptedTurn("122346").bank();
      banked.refusesToBank().refusesToKeep("1", "over").has({ state: "banked", points: 100 });
      const lost = new ScriptedTurn("111246 234").keep("111");
      lost.refusesToBank().refusesToKeep("2", "over").has({ state: "farkled", points: 0 });
    }),
  );

  test(
    "any-rules: The rule book decides what scores",
    further(() => {
      const twos = new student.RuleBook([asScorer(ruleFor(2, 20))]);
      const opening = "A turn whose only rule is 20 for a 2";
      new ScriptedTurn("223346 2346", twos, opening).keep("22").bank().has({ points: 60 });
      new ScriptedTurn("111555", twos, opening).has({ state: "farkled" });
      new ScriptedTurn("123456", twos, opening).refusesToKeep("1", "scoreless");

      new ScriptedTurn(
        "123456 223346 122346 23346",
        new student.RuleBook(allRules()),
        "A turn with all of Farkle's rules",
      )
        .keep("123456")
        .keep("223346")
        .has({ state: "playing", points: 2000 })
        .keep("1")
        .has({ state: "farkled", points: 0 });
    }),
  );

  test(
    "shares-nothing: Two turns share nothing",
    further(() => {
      const first = new ScriptedTurn("122346 23345", undefined, "Of two turns, the first").keep(
        "1",
      );
      const second = new ScriptedTurn("222346", undefined, "Of two turns, the second").bank();
      first.has({ state: "playing", points: 100, dice: "23345" }).bank().has({ points: 150 });
      second.has({ state: "banked", points: 200 });
    }),
  );
});
