import { shorten } from "../../kit/text.js";
import type { Diagnosis } from "../../result/types.js";
import type { Complaint } from "../compiler/file-cache.js";
import type { TS } from "../compiler/typescript.js";
import type { Source, Workspace } from "../compiler/workspace.js";

/** One of TypeScript's errors, with all that is needed to explain it. */
export interface ErrorSite {
  kind: "syntax" | "type";
  diagnostic: Complaint;
  /** The innermost node where the error starts. */
  node: TS.Node;
  source: Source;
  workspace: Workspace;
  checker: TS.TypeChecker;
}

export function say(id: string, text: string): Diagnosis {
  return { id, text };
}

/** A node's text, short enough to quote in a sentence. */
export function quote(node: TS.Node): string {
  return shorten(node.getText().replace(/\s+/g, " "), 60);
}
