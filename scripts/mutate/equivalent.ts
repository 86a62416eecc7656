/** Mutants that pass and should, by file and name, each with the reason. */
export const EQUIVALENT: Record<string, Record<string, string>> = {};
