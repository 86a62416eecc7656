import {
  drawn,
  expectPrinted,
  fc,
  forEach,
  forEachSequence,
  needs,
  printedBy,
  type StudentValue,
  student,
  trying,
} from "dice-war/suite";
import { describe, expect, test } from "vitest";
import { against, isBeyondLuck, tally, unlessByLuck } from "../../support/chance.js";
import { facesIn, isFace, worth, written } from "../../support/dice.js";
import { watchThrows } from "../../support/watch.js";

type Size = [dice: number, rounds: number];
type Result = Record<"round" | `${Side}${"Dice" | "Points"}`, StudentValue>;
type Side = (typeof SIDES)[number];

const SIDES = ["player", "computer"] as const;
const upTo = (max: number) => fc.integer({ min: 1, max });
const SIZES = [
  [3, 4] as Size,
  [1, 1] as Size,
  drawn(4, fc.tuple(upTo(20), upTo(20))),
  [1, 120] as Size,
  [120, 1] as Size,
];

const code = ([dice, rounds]: Size): string => `new EventGame(${dice}, ${rounds})`;
const oneTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

/** Plays the game to its end, pauses and all, and gives what it printed. */
const play = (game: StudentValue): Promise<string> => printedBy(() => game.play());

function copyOf(result: StudentValue): Result {
  expect(result, "A listener was given {}").toBeTruthy();
  const { round, playerDice, playerPoints, computerDice, computerPoints } = result;
  return { round, playerDice, playerPoints, computerDice, computerPoints };
}

/** What a listener is told in a whole game. */
async function resultsOf(size: Size): Promise<Result[]> {
  trying(code(size));
  const [game, results] = [new student.EventGame(...size), [] as Result[]];
  game.onRound((result: StudentValue) => void results.push(copyOf(result)));
  await play(game);
  return results;
}

/** A game whose listeners write their letter and the round in one log, such as A1, B1, A2, B2. */
function loggedGame(size: Size) {
  const [game, log] = [new student.EventGame(...size), [] as string[]];
  const add = (letter: string, then?: (round: number) => void): StudentValue =>
    game.onRound((result: StudentValue) => {
      log.push(`${letter}${result.round}`);
      then?.(result.round);
      // A listener that is an expression returns its value, which must make no difference.
      return [undefined, false, true, 0, null][log.length % 5];
    });
  const playAndLog = async (): Promise<string> => {
    await play(game);
    return log.join(" ");
  };
  return { add, play: playAndLog };
}

describe("play()", () => {
  test("every-round: A listener hears of every round, once", async () => {
    await forEach(SIZES, async (size) => {
      const rounds = (await resultsOf(size)).map(({ round }) => round);
      expect(rounds.length, `A listener to ${code(size)} was called {} times`).toBe(size[1]);
      expect(rounds, `A listener to ${code(size)} heard of the rounds {}`).toEqual(oneTo(size[1]));
    });
  });

  test("prints-nothing: The game prints nothing, with listeners or without", async () => {
    needs("every-round");
    expectPrinted(
      await printedBy(() => new student.EventGame(2, 2).play()),
      "",
      "A game with no listeners",
    );
    const printed = await printedBy(() => {
      const game = new student.EventGame(2, 2);
      game.onRound(() => {});
      game.onRound(() => {})?.();
      return game.play();
    });
    expectPrinted(printed, "", "A game with silent listeners");
  });

  test("result: A result holds each side's dice, and their points", async () => {
    needs("every-round");
    await forEach(SIZES, async (size) => {
      for (const result of await resultsOf(size)) {
        for (const side of SIDES) {
          const text = result[`${side}Dice`];
          const faces = facesIn(text).filter(isFace);
          expect(faces.length, `In ${code(size)}, the number of dice in ${side}Dice was {}`).toBe(
            size[0],
          );
          expect(text, `In ${code(size)}, ${side}Dice was {}`).toBe(written(faces));
          expect(result[`${side}Points`], `With ${text}, ${side}Points was {}`).toBe(worth(faces));
        }
      }
    });
  });

  test("all-in-order: All listeners are called, in the order that they were added", async () => {
    needs("every-round");
    await forEach(["ABC", "ABCDEFGHIJKLM"], async (letters) => {
      const game = loggedGame([2, 2]);
      for (const letter of letters) game.add(letter);
      trying(`With the listeners ${[...letters].join(", ")} and two rounds, the calls were {}`);
      expect(await game.play()).toBe(
        [1, 2].flatMap((round) => [...letters].map((letter) => letter + round)).join(" "),
      );
    });
  });

  test("same-for-all: All listeners are told the same", async () => {
    needs("result", "all-in-order");
    const [game, first, second] = [new student.EventGame(12, 3), [] as Result[], [] as Result[]];
    game.onRound((result: StudentValue) => void first.push(copyOf(result)));
    game.onRound((result: StudentValue) => void second.push(copyOf(result)));
    await play(game);
    expect(second, "Two listeners were told different things about one round.").toEqual(first);
  });

  test("both-sides-roll: Both sides roll their own dice in every round", async () => {
    needs("same-for-all");
    await unlessByLuck(async () => {
      const [results, others] = [await resultsOf([9, 12]), await resultsOf([9, 1])];
      for (const [at, { playerDice, computerDice }] of results.entries()) {
        expect(playerDice, `Both sides had ${playerDice} in one round.`).not.toBe(computerDice);
        for (const side of SIDES) {
          const [dice, before] = [results[at]?.[`${side}Dice`], results[at - 1] ?? others[0]];
          const when = at === 0 ? "at the start of two games" : "in two rounds running";
          expect(dice, `The ${side} had ${dice} ${when}.`).not.toBe(before?.[`${side}Dice`]);
        }
      }
    });

    const watch = watchThrows(2);
    const [game, leads] = [new student.EventGame(2, 70), [] as number[]];
    game.onRound(
      (result: StudentValue) => void leads.push(result.playerPoints - result.computerPoints),
    );
    const { objects, perThrow } = await watch(() => play(game));
    if (objects.length > 0 && perThrow > 0)
      expect(objects.length / perThrow, "In 70 rounds, the cups were rolled {} times").toBe(140);
    const won = tally(leads.filter(Boolean), (lead) => lead > 0);
    expect(isBeyondLuck(won, 1 / 2), `The player won a round ${against(won, 1 / 2)}.`).toBe(false);
  });

  test("results-last: A result that a listener keeps stays as it was", async () => {
    needs("result");
    const [game, kept, copies] = [
      new student.EventGame(7, 3),
      [] as StudentValue[],
      [] as Result[],
    ];
    game.onRound((result: StudentValue) => {
      kept.push(result);
      copies.push(copyOf(result));
    });
    await play(game);
    const message = "A listener kept the result of each round. After the game, they had changed.";
    expect(kept.map(copyOf), message).toEqual(copies);
  });
});

describe("onRound()", () => {
  test("removes-listener: The function that onRound() returns removes that listener", async () => {
    needs("all-in-order");
    await forEach([..."BAC"], async (gone) => {
      const game = loggedGame([2, 1]);
      const stop = [..."ABC"].map((letter) => game.add(letter))["ABC".indexOf(gone)];
      expect(stop, "onRound()").toBeTypeOf("function");
      stop();
      trying(
        `With A, B and C added to a game of one round, and ${gone} removed, the calls were {}`,
      );
      expect(await game.play()).toBe(
        ["A1", "B1", "C1"].filter((call) => call[0] !== gone).join(" "),
      );
    });
  });

  test("removes-no-other: Removing a listener never removes another", async () => {
    needs("removes-listener");
    // "+" adds the next listener, and a letter removes that one.
    const anyMoves = fc
      .array(fc.constantFrom(..."+++ABCD"), { maxLength: 16, size: "max" })
      .map((moves) => moves.join(""));
    await forEach(["+++++ACA", "++A+A", "++A+B", "+A+A", drawn(20, anyMoves)], async (moves) => {
      const [game, stops, story] = [
        loggedGame([1, 1]),
        new Map<string, () => void>(),
        [] as string[],
      ];
      const listening = new Set<string>();
      for (const move of moves) {
        const letter = String.fromCharCode(65 + stops.size);
        if (move === "+") {
          stops.set(letter, game.add(letter));
          listening.add(letter);
          story.push(`add ${letter}`);
        } else if (stops.has(move)) {
          stops.get(move)?.();
          listening.delete(move);
          story.push(`remove ${move}`);
        }
      }
      trying(`After ${story.join(", ")}, the calls in a game of one round were {}`);
      expect(await game.play()).toBe([...listening].map((letter) => `${letter}1`).join(" "));
    });
  });

  test("leaves-in-mid-game: A listener can remove itself while it is being told", async () => {
    needs("removes-listener");
    await forEach(["A", "B", "C", "AB", "ABC"], async (leaving) => {
      const game = loggedGame([2, 3]);
      for (const letter of "ABC") {
        const stop = game.add(letter, (round) => round === 2 && leaving.includes(letter) && stop());
      }
      const staying = [..."ABC"].filter((letter) => !leaving.includes(letter));
      trying(
        `With A, B and C in three rounds, and ${[...leaving].join(" and ")} leaving in round 2, the calls were {}`,
      );
      expect(await game.play()).toBe(
        ["A1 B1 C1 A2 B2 C2", ...staying.map((letter) => `${letter}3`)].join(" "),
      );
    });
  });
});

test("games-share-nothing: Two games share nothing", async () => {
  needs("result", "removes-no-other");
  type Model = { name: string; size: Size; game: StudentValue; heard: string[]; isPlayed: boolean };
  await forEachSequence<Size, Model>({
    from: fc.tuple(upTo(5), upTo(4)),
    first: [
      [
        [2, 2],
        [4, 3],
      ],
      [
        [2, 2],
        [2, 2],
      ],
    ],
    make(size, name) {
      trying(`${name} = ${code(size)}, with one listener`);
      const it: Model = {
        name,
        size,
        game: new student.EventGame(...size),
        heard: [],
        isPlayed: false,
      };
      it.game.onRound(({ round, playerDice, computerDice }: Result) => {
        it.heard.push(
          `round ${round}: ${facesIn(playerDice).length} and ${facesIn(computerDice).length} dice`,
        );
      });
      return it;
    },
    steps: [
      async (it) => {
        if (it.isPlayed) return;
        trying(`${it.name}.play()`);
        await play(it.game);
        it.isPlayed = true;
      },
      ({ name, game }) => {
        trying(`adding and removing another listener on ${name}`);
        game.onRound(() => {})();
      },
    ],
    check({ name, size: [dice, rounds], heard, isPlayed }) {
      const right = oneTo(isPlayed ? rounds : 0).map(
        (round) => `round ${round}: ${dice} and ${dice} dice`,
      );
      expect(heard, `The listener of ${name} had heard {}`).toEqual(right);
    },
    count: 4,
  });

  const watch = watchThrows(2);
  const rolledIn = async (game: StudentValue): Promise<unknown[]> => {
    game.onRound(() => {});
    return (await watch(() => play(game))).objects;
  };
  const [one, other] = [new student.EventGame(2, 2), new student.EventGame(2, 2)];
  const [first, second] = [await rolledIn(one), await rolledIn(other)];
  const message = "Two games of the same size rolled the very same cups or dice.";
  expect(
    first.some((each) => second.includes(each)),
    message,
  ).toBe(false);
});
