// Mistakes that any DiceScorer can make. A scorer's own, more exact symptoms go before these.
import { type Answer, isScore, type Score, same } from "./answers.js";
import { behavesAs, everyMiss, type Symptom } from "./sweep.js";
import type { Values } from "./throws.js";

/** Fits when the rule applies to the right throws, and each result is off in this way. */
export function resultsAre(
  faulty: (right: Score, values: Values) => Answer,
): Symptom<Values>["fits"] {
  return behavesAs((values, wanted) => (isScore(wanted) ? faulty(wanted, values) : null));
}

export function commonSymptoms(kind: string): Symptom<Values>[] {
  return [
    {
      id: `${kind}-undefined`,
      text: "Where the rule does not apply, the answer is null. undefined is a different value: it is what a method gives when it ends without a return.",
      fits: behavesAs((_, wanted) => wanted ?? undefined),
    },
    {
      id: `${kind}-zero-for-null`,
      text: "A score of 0 says that the rule applies and is worth nothing. Where the rule does not apply, return null.",
      fits: everyMiss(({ got, wanted }) => wanted === null && isScore(got) && got.score === 0),
    },
    {
      id: `${kind}-no-dice`,
      text: "The score is right, but the DiceScore holds no dice. Put the dice that scored into it.",
      fits: resultsAre(({ score }) => ({ score, dice: [] })),
    },
    {
      id: `${kind}-backwards`,
      text: "It scores exactly when it should not, so a condition is the wrong way round.",
      fits: (seen) =>
        seen.every(
          ({ input, got, wanted }) => input.length === 0 || isScore(got) !== isScore(wanted),
        ),
    },
  ];
}

/** For a scorer that was right with `usual` as its score, and is now given another. */
export function scoreSymptoms(kind: string, usual: number, score: number): Symptom<Values>[] {
  if (score === usual) return [];
  return [
    {
      id: `${kind}-fixed-score`,
      text: `It gives ${usual} whatever the constructor was told. Keep the constructor's score in a field, and use that.`,
      fits: resultsAre(({ dice }) => ({ score: usual, dice })),
    },
    {
      id: `${kind}-zero-is-false`,
      text: "It goes wrong when the score is 0. A rule that is worth 0 still applies: decide from the dice, not from the score.",
      fits: (seen) => score === 0 && seen.every(({ got }) => same(got, null)),
    },
  ];
}
