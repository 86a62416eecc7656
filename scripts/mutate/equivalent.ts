const BEFORE_FIRST_ROLL = "A die before its first roll is not graded.";

/** Mutants that pass and should, by file and name, each with the reason. */
export const EQUIVALENT: Record<string, Record<string, string>> = {
  "dice-war/dice.ts": {
    "private face = «1 → (0)»": BEFORE_FIRST_ROLL,
    "private face = «1 → (2)»": BEFORE_FIRST_ROLL,
  },
  "scoring/dice.ts": {
    "throw new RangeError(«`A die shows a whole number from 1 to 6, not ${value}.` → ``»":
      "The wording of an error is the student's own.",
  },
};
