import {
  diagnose,
  drawn,
  expectPrinted,
  fc,
  forEach,
  forEachSequence,
  freshRun,
  linesOf,
  needs,
  printedBy,
  show,
  showOutput,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { against, isBeyondLuck, tally, unlessByLuck } from "../../support/chance.js";
import { oddText } from "../../support/diagnoses.js";
import { upTo, worth, written } from "../../support/dice.js";
import { Printout, SIDES } from "../printout.js";
import * as seen from "./experiments.js";
import {
  expectDice,
  expectGame,
  forEachGame,
  newGame,
  play,
  roundByRound,
  size,
  wholeGame,
} from "./helpers.js";

describe("playRound()", () => {
  test("shows-dice: playRound() shows dice", async () => {
    const text = await printedBy(() => new student.Game(5, 2).playRound());
    diagnose(() => oddText(text));
    const message = `playRound() should print each side's dice, as in "Player   rolled [5] [2] …". It printed ${text.trim() ? show(text.trim()) : "nothing"}.`;
    expect(new Printout(text).rolls.length, message).toBeGreaterThan(0);
  });
});

describe("constructor", () => {
  needs("shows-dice");

  test("starts-silent: Making a game prints nothing", async () => {
    await forEach([size(5, 2), size(1, 1), size(21, 101)], async (each) => {
      expectPrinted(await printedBy(() => newGame(each)), "", each.name);
    });
  });

  test("number-of-dice: Each side has as many dice as the game is asked for", async () => {
    await forEachGame([size(2, 1), size(7, 3)], async (each) => {
      expectDice(await roundByRound(each), each.dice, each.name);
    });
  });
});

describe("playRound()", () => {
  needs("shows-dice");

  test("round-total: A round's total is the points of the dice that it shows", async () => {
    const game = await roundByRound(size(3, 12));
    diagnose(() => oddText(game.text));
    for (const { side, faces, total } of game.rolls)
      expect(total, `${side} rolled ${written(faces)} for a total of {}`).toBe(worth(faces));
  });

  test("round-lines: playRound() prints a line for each side", async () => {
    needs("number-of-dice");
    const game = new student.Game(5, 4);
    for (const call of ["playRound()", "A second playRound()", "A third playRound()"]) {
      const round = await play(game, "playRound");
      diagnose(() => oddText(round.text));
      for (const side of SIDES) {
        const subject = `${call} printed {} lines that show ${side}'s dice as in [5] [2]`;
        expect(round.throwsOf(side).length, subject).toBe(1);
      }
      expect(round.rolls[0]?.side, "The first line that shows dice was for {}").toBe("Player");
      // The heading and the blank line may come from either method.
      const isHeading = (line: string) => /round/i.test(line) && !line.includes("[");
      const lines = linesOf(round.text).filter((line) => line !== "" && !isHeading(line));
      expectPrinted(lines.join("\n"), round.expectedRound(0), call);
    }
  });

  test("both-sides-roll: Both sides roll their own dice in every round", async () => {
    await unlessByLuck(async () => {
      const game = await roundByRound(size(7, 12));
      const next = await play(new student.Game(7, 12), "playRound");
      for (const side of SIDES) {
        const throws = game.throwsOf(side).map(written);
        const again = throws.find((faces, round) => faces === throws[round - 1]);
        expect(again, `${side} had ${again} in two rounds running.`).toBeUndefined();
        const message = `Every new game starts with ${throws[0]} for ${side}.`;
        expect(next.throwsOf(side).map(written), message).not.toContain(throws[0]);
      }
      const [player = [], computer = []] = SIDES.map((side) => game.throwsOf(side).map(written));
      const both = player.find((faces, round) => faces === computer[round]);
      expect(both, `Both sides had ${both} in the same round.`).toBeUndefined();
    });
  });
});

describe("startGame()", () => {
  needs("shows-dice");

  test("number-of-rounds: A game has as many rounds as it is asked for", async () => {
    await forEachGame([size(5, 2), size(2, 7)], async (each) => {
      const { rolls, text } = await wholeGame(each);
      if (each.rounds === 2 && rolls.length > 0) showOutput(linesOf(text).join("\n"));
      const subject = `${each.name}.startGame() showed the dice of {} rounds`;
      expect(Math.ceil(rolls.length / 2), subject).toBe(each.rounds);
    });
  });

  test("total-points: Each side's total is the sum of its rounds", async () => {
    needs("both-sides-roll");
    await forEachGame([size(2, 2), size(5, 9)], async (each) => {
      const [game, call] = [await wholeGame(each), `${each.name}.startGame()`];
      for (const side of SIDES) {
        const [rounds, total] = [game.throwsOf(side).map(worth), game.totalOf(side)];
        expect(rounds.length, `${call} showed no dice for ${side}.`).toBeGreaterThan(0);
        const missing = `${call} did not end with a number for "${side.padEnd(8)} total points:".`;
        expect(total, missing).toBeDefined();
        const subject = `${side}'s rounds gave ${rounds.join(" + ")}, and its total was {}`;
        expect(total, subject).toBe(game.pointsOf(side));
      }
    });
  });

  test("game-format: The game is printed exactly in the required form", async () => {
    needs("round-total", "round-lines", "number-of-rounds", "total-points");
    const game = await wholeGame(size(5, 2));
    diagnose(() => oddText(game.text));
    expectGame(game, size(5, 2));
  });
});

describe("playRound()", () => {
  needs("both-sides-roll", "number-of-rounds");

  test("round-stands-alone: playRound() itself rolls and adds the points", async () => {
    needs("total-points", "round-total");
    const message = "A round that is played by playRound() alone is not added to the totals.";
    expect(await seen.addsWhenCalledAlone(), message).toBe(true);
  });

  test("rolls-once: A round rolls each cup once, whatever it shows", async () => {
    await forEachGame([size(1, 25), size(2, 62), seen.WILD_GAME], async (each) => {
      const { game, inGame, inRound } = await seen.cupsRolled(each);
      if (inGame !== undefined) {
        const subject = `In the ${each.rounds} rounds of ${each.name}, the cups were rolled {} times`;
        // Before the first round, startGame() is free to give both cups a shake.
        if (inGame !== 2 * each.rounds + 2) expect(inGame, subject).toBe(2 * each.rounds);
        expect(inRound, "In one round, the cups were rolled {} times").toBe(2);
      }
      const won = tally(game.leads().filter(Boolean), (lead) => lead > 0);
      expect(isBeyondLuck(won, 1 / 2), `Player won a round ${against(won, 1 / 2)}.`).toBe(false);
    });
  });
});

describe("constructor", () => {
  test("a-cup-each: Each side plays with a cup of its own", async () => {
    needs("both-sides-roll");
    const oneCup = "Both sides played their round with one and the same WarDiceCup.";
    expect(await seen.playsWithOneCup(), oneCup).toBe(false);
    const noCup = "A round was played without rolling a WarDiceCup.";
    expect(await seen.rollsWithoutCups(), noCup).toBe(false);
    await unlessByLuck(async () => {
      const swapped = "One cup was on Player's line in one round, and on Computer's in another.";
      expect(await seen.swapsCups(), swapped).toBe(false);
    });
  });
});

describe("startGame()", () => {
  test("every-ending: A win, a loss and a draw all end in the same form", async () => {
    needs("game-format");
    const endings = new Set<number>();
    for (const [each, throws] of seen.LOADED_GAMES) {
      const game = await seen.loadedGame(each, throws);
      expectGame(game, each);
      endings.add(game.outcome());
    }
    // Some dice cannot be loaded. Then luck has to bring the three endings.
    for (let games = 0; games < 100 && endings.size < 3; games++) {
      await freshRun();
      const game = await wholeGame(size(1, 1));
      expectGame(game, size(1, 1));
      endings.add(game.outcome());
    }
  });
});

test("games-share-nothing: Two games share nothing", async () => {
  needs("every-ending");
  const count = fc.integer({ min: 1, max: 4 });
  await forEachSequence({
    from: fc.tuple(count, count).map((counts) => size(...counts)),
    first: [
      [size(2, 3), size(3, 1)],
      [size(2, 2), size(2, 2)],
    ],
    count: 2,
    length: 5,
    make(size, name) {
      trying(`${name} = ${size.name}`);
      return { name, size, game: newGame(size), roundsLeft: size.rounds };
    },
    steps: [
      async (it) => {
        if (it.roundsLeft < it.size.rounds) return;
        it.roundsLeft = 0;
        trying(`${it.name}.startGame()`);
        expectGame(await play(it.game, "startGame"), it.size, `${it.name}.startGame()`);
      },
      async (it) => {
        if (it.roundsLeft-- <= 0) return;
        trying(`${it.name}.playRound()`);
        expectDice(await play(it.game, "playRound"), it.size.dice, `${it.name}.playRound()`);
      },
    ],
  });

  for (const [side, total, points] of await seen.playedAround()) {
    const subject = `While another game played rounds in between, ${side} got a total of {}`;
    expect(total, subject).toBe(points);
  }
  expect(await seen.gamesShareACup(), "Two games played with one and the same cup.").toBe(false);
});

describe("startGame()", () => {
  test("any-size: The game works for any number of dice and rounds", async () => {
    needs("games-share-nothing");
    const anySize = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 20 }));
    const sizes = [
      ...upTo(20).map((dice) => size(dice, 1)),
      ...upTo(16).map((rounds) => size(rounds <= 5 ? rounds : 1, rounds)),
      size(130, 2),
      size(1, 130),
      drawn(
        2,
        anySize.map((counts) => size(...counts)),
      ),
    ];
    await forEach(sizes, async (each) => expectGame(await wholeGame(each), each));

    const game = await seen.highScoringGame();
    const given = "With cups that were made to give 1000 points a throw, as a hundred fives do,";
    for (const { side, faces, total } of game.rolls)
      if (total !== worth(faces))
        expect(total, `${given} ${side}'s line had a total of {}`).toBe(1000);
    for (const side of SIDES) {
      const total = game.totalOf(side) ?? 0;
      if (total !== game.pointsOf(side))
        expect(total, `${given} ${side} had {} points after 70 rounds`).toBe(70_000);
    }
  });
});
