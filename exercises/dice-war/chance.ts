// Tells bad luck from a bad die. docs/statistics.md derives every number in this file.

export const FACES = [1, 2, 3, 4, 5, 6];

/** Chance alone gives a tally this much evidence less than once in so many runs. */
export const ENOUGH_EVIDENCE = 1e13;
/** Enough for a finding that has to come up in run after run. */
export const ENOUGH_TO_LOOK_AGAIN = 1e5;
/** A face that is 20% too likely, or too rare, is cleared less often than this. */
export const CLEARED_BELOW = 1e-4;
export const ROLLS_PER_LOOK = 250;
export const MOST_ROLLS = 60_000;

/** The ways to be unfair that are tried: each multiplies the odds of a hit. */
const WEIGHTS = [0.01, 0.25, 0.5, 0.8, 1.2, 2, 5, 100];

/** How often something happened, and how often it could have. */
export interface Tally {
  hits: number;
  trials: number;
}

export function tally<T>(items: readonly T[], isHit: (item: T, index: number) => boolean): Tally {
  return { hits: items.filter(isHit).length, trials: items.length };
}

/** How many times likelier the tally is if a hit has this weight than if all is fair. */
function likelihoodRatio({ hits, trials }: Tally, weight: number, chance: number): number {
  return Math.exp(hits * Math.log(weight) - trials * Math.log1p(chance * (weight - 1)));
}

/** Whether luck cannot explain the tally, if each trial is a hit with this chance. */
export function isBeyondLuck(seen: Tally, chance = 1 / 6, enough = ENOUGH_EVIDENCE): boolean {
  let evidence = 0;
  for (const weight of WEIGHTS) evidence += likelihoodRatio(seen, weight, chance) / WEIGHTS.length;
  return evidence >= enough;
}

/** Whether the tally rules out that a face is 20% too likely, and that it is 20% too rare. */
export function isClearlyFair(seen: Tally): boolean {
  return [0.8, 1.2].every((weight) => likelihoodRatio(seen, weight, 1 / 6) <= CLEARED_BELOW);
}

/** Counts a die's faces, and says when more rolls would tell nothing more. */
export class FairnessTest {
  readonly counts = FACES.map(() => 0);
  private rolls = 0;
  private doubted = FACES;

  add(faces: readonly number[]): void {
    for (const face of faces) this.counts[face - 1] = (this.counts[face - 1] ?? 0) + 1;
    this.rolls += faces.length;
    this.doubted = this.doubted.filter((face) => !isClearlyFair(this.tallyOf(face)));
  }

  tallyOf(face: number): Tally {
    return { hits: this.counts[face - 1] ?? 0, trials: this.rolls };
  }

  /** The faces that came up too often or too seldom, the worst first. */
  get unfairFaces(): number[] {
    const error = (face: number): number => Math.abs(this.tallyOf(face).hits - this.rolls / 6);
    return FACES.filter((face) => isBeyondLuck(this.tallyOf(face))).sort(
      (a, b) => error(b) - error(a),
    );
  }

  get isSettled(): boolean {
    return this.doubted.length === 0 || this.unfairFaces.length > 0 || this.rolls >= MOST_ROLLS;
  }
}
