import {
  diagnose,
  expectPrinted,
  freshRun,
  generatorUse,
  linesOf,
  needs,
  printedBy,
  runProgram,
  show,
  showOutput,
  student,
} from "dice-war/suite";
import { expect, test } from "vitest";
import { unlessByLuck } from "../../support/chance.js";
import { anyStream } from "../../support/fair-die.js";
import {
  callStack,
  watchAllCalls,
  watchable,
  watchCalls,
  watchRolls,
} from "../../support/watch.js";
import { Printout, SIDES } from "../printout.js";

/** Whether Game itself needs more than those numbers: it may toss for which cup rolls first. */
async function gamesVary(): Promise<boolean> {
  const [generator, games] = [anyStream(), new Set<string>()];
  for (let run = 0; run < 40 && games.size < 2; run++) {
    await freshRun({ generator });
    games.add(await printedBy(() => new student.Game(5, 5).startGame()));
  }
  return games.size > 1;
}

test("one-game: The program plays one game", async () => {
  const text = await runProgram();
  const { rolls } = new Printout(text);
  const expected = ["--- Round 1 ---", "…"];
  if (rolls.length === 0 && text.trim() !== "")
    diagnose(() => ({ picture: { kind: "diff", expected, actual: linesOf(text) } }));
  const printed = text.trim() === "" ? "nothing" : `${show(text.trim())}, and no game`;
  expect(rolls.length, `program.ts printed ${printed}.`).toBeGreaterThan(0);
  showOutput(linesOf(text).join("\n"));
  const games = linesOf(text).filter((line) => line === "--- Game Over ---").length;
  expect(
    games,
    `program.ts, with the files that it imports, played ${games} games, not one.`,
  ).toBeLessThan(2);
});

test("really-plays: The game is played with your dice", async () => {
  needs("one-game");
  const generator = anyStream();
  await freshRun({ generator });
  const text = await runProgram();
  const unrolled = "program.ts showed dice that were not rolled with pcg-random.";
  // A 32-bit number cannot decide more than 12 faces.
  const dice = new Printout(text).rolls.flatMap(({ faces }) => faces).length;
  expect(generatorUse().draws, unrolled).toBeGreaterThanOrEqual(dice / 13);

  await freshRun({ generator });
  expect(
    (await runProgram()) === text || (await gamesVary()),
    "In two runs, pcg-random gave the very same numbers, yet program.ts printed something else.",
  ).toBe(true);
});

test("uses-game: The game is played by your Game", async () => {
  needs("really-plays");
  const stack = callStack();
  let rolls: string[][] = [];
  let count = 0;
  // Listing the calls is slow, so it is done for every seventh roll.
  watchRolls(() => count++ % 7 === 0 && rolls.push(stack()));
  let calls = 0;
  const watched = watchAllCalls(watchable("Game"), () => calls++);
  let games = 0;
  watchCalls(student.Game.prototype, "startGame", () => games++);
  /** For each roll during the action, the calls that led to it. */
  const rollsIn = async (action: () => unknown) => {
    [rolls, count] = [[], 0];
    await printedBy(action);
    return rolls;
  };

  [rolls, count] = [[], 0];
  const drawsBefore = generatorUse().draws;
  const shown = new Printout(await runProgram()).rolls.flatMap(({ faces }) => faces);
  const byProgram = rolls;
  if (generatorUse().draws === drawsBefore) return; // It was played when Game's file was loaded.
  const message = "program.ts prints a game, but your Game does not play it.";
  if (watched.includes("startGame")) expect(calls, message).toBeGreaterThan(0);
  expect(games, `program.ts played ${games} games, not one.`).toBeLessThan(2);

  const [game, cup] = [new student.Game(7, 2), new student.WarDiceCup(1)];
  const inCup = (await rollsIn(() => cup.rollAll())).flat();
  const inGame = (await rollsIn(() => game.startGame()))
    .flat()
    .filter((call) => !inCup.includes(call));
  const byGame = byProgram.filter((calls) => calls.some((call) => inGame.includes(call)));
  if (inGame.length > 0) expect(7 * byGame.length, message).toBeGreaterThan(shown.length / 2);
});

test("five-by-five: The game has 5 dice and 5 rounds", async () => {
  needs("uses-game");
  const game = new Printout(await runProgram());
  for (const side of SIDES)
    expect(game.throwsOf(side).length, "program.ts played {} rounds").toBe(5);
  for (const { faces } of game.rolls)
    expect(faces.length, "In program.ts, the number of dice was {}").toBe(5);
});

test("prints-the-game: The program prints the game, and nothing else", async () => {
  needs("five-by-five");
  const game = new Printout(await runProgram());
  expectPrinted(game.text, game.expectedGame(), "program.ts");
});

test("games-differ: Two runs of the program give different games", async () => {
  needs("one-game");
  await unlessByLuck(async () => {
    const first = await runProgram();
    await freshRun();
    expect(await runProgram(), "Every run of program.ts prints the very same game.").not.toBe(
      first,
    );
  });
});
