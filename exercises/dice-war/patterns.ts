// Looks for ways to foresee a die's next roll. Any guess at a fair die is right once in six.
import type { Tally } from "./chance.js";
import { FACES, isBeyondLuck } from "./chance.js";
import { counted, firstOf, withCommas } from "./findings.js";

export interface Pattern {
  kind: "cycle" | "never-repeats" | "avoids-recent" | "sticks" | "other";
  sentence: string;
}

/** How many rolls in a row must come again to show that a die goes round in a circle. */
const CYCLE_PROOF = 32;
const LOOK_BACK = [1, 2, 3, 4, 5, 6];

export function patternIn(faces: number[]): Pattern | undefined {
  return cycleIn(faces) ?? echoIn(faces) ?? followerIn(faces) ?? streakIn(faces);
}

function cycleIn(faces: number[]): Pattern | undefined {
  const text = faces.join("");
  const last = text.length - CYCLE_PROOF;
  const earlier = last > 0 ? text.lastIndexOf(text.slice(last), last - 1) : -1;
  if (earlier < 0) return undefined;
  const sentence = `The same ${counted(last - earlier, "roll")} came round again and again.`;
  return { kind: "cycle", sentence };
}

function instead({ hits, trials }: Tally): string {
  return `${withCommas(hits)} of ${withCommas(trials)} times, where a fair die gives about ${withCommas(trials / 6)}`;
}

/** Guesses the face of so many rolls ago. */
function echoIn(faces: number[]): Pattern | undefined {
  return firstOf(LOOK_BACK, (back): Pattern | undefined => {
    const seen = { hits: 0, trials: faces.length - back };
    for (let at = back; at < faces.length; at++) if (faces[at] === faces[at - back]) seen.hits++;
    if (!isBeyondLuck(seen)) return undefined;
    const which = back === 1 ? "the one before it" : `the one ${back} rolls earlier`;
    const sentence = `A roll was the same as ${which} ${instead(seen)}.`;
    if (seen.hits > seen.trials / 6) return { kind: back === 1 ? "sticks" : "other", sentence };
    return { kind: back === 1 && seen.hits === 0 ? "never-repeats" : "avoids-recent", sentence };
  });
}

/** Guesses that one face follows another. */
function followerIn(faces: number[]): Pattern | undefined {
  return firstOf(FACES, (before) => {
    const followers = faces.filter((_, at) => faces[at - 1] === before);
    return firstOf(FACES, (after): Pattern | undefined => {
      const hits = followers.filter((face) => face === after).length;
      const seen = { hits, trials: followers.length };
      if (!isBeyondLuck(seen)) return undefined;
      return {
        kind: "other",
        sentence: `A ${before} was followed by a ${after} ${instead(seen)}.`,
      };
    });
  });
}

/** Guesses that two alike are followed by a third. */
function streakIn(faces: number[]): Pattern | undefined {
  const seen = { hits: 0, trials: 0 };
  for (let at = 2; at < faces.length; at++) {
    if (faces[at - 1] !== faces[at - 2]) continue;
    seen.trials++;
    if (faces[at] === faces[at - 1]) seen.hits++;
  }
  if (!isBeyondLuck(seen)) return undefined;
  const kind = seen.hits < seen.trials / 6 ? "avoids-recent" : "other";
  return { kind, sentence: `Two alike were followed by a third ${instead(seen)}.` };
}
