export const DEFAULT_SEED = 1;

export interface GradeOptions {
  /** Ids of tracks or exercises. They narrow the result and the verdict. */
  only?: readonly string[] | undefined;
  seed?: number | undefined;
}

export interface GraderOptions {
  /** How many hand-ins may be graded at the same time. Further calls wait their turn. 1 by default. */
  lanes?: number;
}
