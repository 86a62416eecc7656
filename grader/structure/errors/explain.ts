import type { Diagnosis } from "../../result/types.js";
import type { TS } from "../compiler/typescript.js";
import type { Source } from "../compiler/workspace.js";

export interface ErrorSite {
  kind: "syntax" | "type";
  diagnostic: TS.Diagnostic;
  node: TS.Node;
  source: Source;
  checker: TS.TypeChecker;
}

export function explainError(site: ErrorSite): { position: number; diagnosis?: Diagnosis } {
  return { position: site.diagnostic.start ?? 0 };
}
