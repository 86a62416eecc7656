// Judges a series of throws of several dice: a cup's, or one side's in a game.

import type { Tally } from "./chance.js";
import { FACES, isBeyondLuck, tally } from "./chance.js";
import { firstOf } from "./findings.js";

/** The faces of each throw, in the order that they were shown. */
export type Throws = number[][];

function places(throws: Throws): number[] {
  return [...(throws[0] ?? []).keys()];
}

/** The dice, by place, that kept their face from one throw to the next far too often. */
export function restingDice(throws: Throws): (Tally & { place: number })[] {
  return places(throws)
    .map((place) => ({
      place,
      ...tally(throws.slice(1), (faces, before) => faces[place] === throws[before]?.[place]),
    }))
    .filter((seen) => seen.hits > seen.trials / 6 && isBeyondLuck(seen));
}

/** The first two dice, by place, that showed the same face far too often or too seldom. */
export function linkedDice(throws: Throws): (Tally & { places: [number, number] }) | undefined {
  return firstOf(places(throws), (second) =>
    firstOf(places(throws).slice(0, second), (first) => {
      const seen = tally(throws, (faces) => faces[first] === faces[second]);
      return isBeyondLuck(seen)
        ? { ...seen, places: [first, second] as [number, number] }
        : undefined;
    }),
  );
}

/** The first face that came up far too often or too seldom among all the dice. */
export function favouredFace(throws: Throws): (Tally & { face: number }) | undefined {
  const all = throws.flat();
  return FACES.map((face) => ({ face, ...tally(all, (shown) => shown === face) })).find((seen) =>
    isBeyondLuck(seen),
  );
}

/** The numbers, from 1, of the throws that are just like the one before. */
export function repeatedThrows(throws: Throws): number[] {
  return throws.flatMap((faces, at) => (String(faces) === String(throws[at - 1]) ? [at + 1] : []));
}
