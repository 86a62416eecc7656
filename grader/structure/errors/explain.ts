import type { Diagnosis } from "../../result/types.js";
import { explainMemberError } from "./explain-classes.js";
import { explainNameError } from "./explain-names.js";
import { explainSyntaxError, foreignHabit } from "./explain-syntax.js";
import { explainValueError } from "./explain-values.js";
import type { ErrorSite } from "./site.js";

/** A plain sentence to stand beside TypeScript's own, for the errors that beginners meet. */
export function explainError(site: ErrorSite): Diagnosis | undefined {
  const habit = foreignHabit(site);
  if (habit) return habit;
  if (site.kind === "syntax") return explainSyntaxError(site);
  return explainNameError(site) ?? explainMemberError(site) ?? explainValueError(site);
}
