/** How a sample differs from the solution. Paths are within the hand-in: `dice-war/dice.ts`. */
export interface Changes {
  /** Pairs of old and new text for the exercise's own file. Each old text occurs exactly once. */
  edits?: [string, string][];
  /** Whole files to write, or null to remove one. */
  files?: Record<string, string | null>;
}

/** A wrong program. It must fail its exercise, and leave no other exercise `failed`. */
export interface Mistake extends Changes {
  title: string;
  /** The id of the first check that fails. */
  check: string;
  /** The id of the diagnosis that this check gives, if it gives one. */
  diagnosis?: string;
}

/** A correct program in another style. It must pass everything. */
export interface Style extends Changes {
  title: string;
  /** Ids of advice that it must be given. */
  advice?: string[];
}

export interface Samples {
  mistakes?: Mistake[];
  styles?: Style[];
}

/** The default export of any `*.author.ts` file in an exercise's folder. Students never get these. */
export function samples(declaration: Samples): Samples {
  return declaration;
}
