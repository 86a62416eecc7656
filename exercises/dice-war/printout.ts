// Reads a printed game, however badly it is laid out, and writes it as it should be.
import { sum, worth, written } from "./faces.js";

export const SIDES = ["Player", "Computer"] as const;
export type Side = (typeof SIDES)[number];

export const the = (side: Side): string => `the ${side.toLowerCase()}`;

/** A line that shows dice. */
export interface Roll {
  side: Side;
  faces: number[];
  /** The first number after the dice, as it was written. */
  total: string | undefined;
}

export interface Printout {
  /** Without what is not compared: spaces at a line's end, and blank lines at either end. */
  lines: string[];
  /** In the order that they were printed. */
  rolls: Roll[];
  /** The number that each side has after the last roll, as it was written. */
  totals: Record<Side, string | undefined>;
}

const DIE = /\[(\d{1,2})\]/g;
const NUMBER = /-?\d+(\.\d+)?|NaN|undefined/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
const COLOUR = /\u001b\[[\d;]*m/g;

export function readPrintout(text: string): Printout {
  const all = text.split(/\r?\n/).map(withoutEndSpaces);
  const lines = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
  const plain = lines.map((line) => line.replace(COLOUR, ""));
  const rolls: Roll[] = [];
  let lastRoll = -1;
  for (const [at, line] of plain.entries()) {
    const roll = readRoll(line, rolls.at(-1));
    if (roll === undefined) continue;
    rolls.push(roll);
    lastRoll = at;
  }
  const totalOf = (side: Side): string | undefined =>
    plain
      .slice(lastRoll + 1)
      .findLast((line) => sideNamedIn(line) === side && /total points/i.test(line))
      ?.match(NUMBER)?.[0];
  return { lines, rolls, totals: { Player: totalOf("Player"), Computer: totalOf("Computer") } };
}

function withoutEndSpaces(line: string): string {
  let end = line.length;
  while (line[end - 1] === " ") end--;
  return line.slice(0, end);
}

function sideNamedIn(line: string): Side | undefined {
  return SIDES.find((side) => line.toLowerCase().includes(side.toLowerCase()));
}

function readRoll(line: string, before: Roll | undefined): Roll | undefined {
  const dice = [...line.matchAll(DIE)];
  const last = dice.at(-1);
  // Dice with no words about them are a stray line, such as debugging output.
  if (last === undefined || !/player|computer|rolled|total/i.test(line)) return undefined;
  return {
    side: sideNamedIn(line) ?? (before?.side === "Player" ? "Computer" : "Player"),
    faces: dice.map((die) => Number(die[1])),
    total: line.slice(last.index + last[0].length).match(NUMBER)?.[0],
  };
}

export function throwsOf({ rolls }: Pick<Printout, "rolls">, side: Side): number[][] {
  return rolls.filter((roll) => roll.side === side).map(({ faces }) => faces);
}

/** How many rounds a printout shows, if each side has a line in every one. */
export function roundsIn(printout: Printout): number | undefined {
  const [player, computer] = SIDES.map((side) => throwsOf(printout, side).length);
  return player === computer ? player : undefined;
}

/** The points of all of a side's throws. */
export function pointsOf(printout: Pick<Printout, "rolls">, side: Side): number {
  return sum(throwsOf(printout, side).map(worth));
}

export interface Size {
  dice: number;
  rounds: number;
}

const OPENINGS = { Player: "Player  ", Computer: "Computer" };

/** Each round's two throws. Where the printout lacks one, an example stands in. */
function roundsOf(printout: Printout, { dice, rounds }: Size): Roll[][] {
  const inPairs = printout.rolls.every(
    (roll, at) => at % 2 === 0 || roll.side !== printout.rolls[at - 1]?.side,
  );
  const trustLabels = inPairs || printout.rolls.length !== 2 * rounds;
  const throws = SIDES.map((side, place) =>
    trustLabels
      ? throwsOf(printout, side)
      : printout.rolls.filter((_, at) => at % 2 === place).map(({ faces }) => faces),
  );
  return Array.from({ length: rounds }, (_, round) =>
    SIDES.map((side, place) => {
      const example = Array.from({ length: dice }, (_, at) => ((at * 5 + place + round) % 6) + 1);
      const faces = throws[place]?.[round] ?? example;
      return { side, faces, total: String(worth(faces)) };
    }),
  );
}

function lineOf({ side, faces, total }: Roll): string {
  return [OPENINGS[side], "rolled", written(faces), "a total of:", total].join(" ");
}

/** The two lines of one round, for the dice that the printout shows. */
export function expectedRound(printout: Printout, dice: number): string[] {
  return roundsOf(printout, { dice, rounds: 1 }).flat().map(lineOf);
}

/** The lines of a whole game, for the dice that the printout shows. */
export function expectedGame(printout: Printout, size: Size): string[] {
  const rounds = roundsOf(printout, size);
  const banner = (title: string): string => ["---", title, "---"].join(" ");
  const ending = SIDES.map((side) =>
    [OPENINGS[side], "total points:", pointsOf({ rolls: rounds.flat() }, side)].join(" "),
  );
  return [
    ...rounds.flatMap((rolls, at) => [banner(`Round ${at + 1}`), ...rolls.map(lineOf), ""]),
    banner("Game Over"),
    ...ending,
  ];
}
