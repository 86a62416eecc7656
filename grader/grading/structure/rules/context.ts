import type { ClassDeclaration, ClassExpression, Symbol as Member, Type } from "ts-morph";
import type { Requirement, Rule } from "../../../course/requirements.js";
import type { Track } from "../../../course/types.js";
import type { Diagnosis } from "../../result/types.js";
import type { Compilation } from "../compiler/compilation.js";
import { type Node, ts } from "../compiler/typescript.js";
import type { Stubs } from "../finding/stubs.js";
import type { Experiment, Observed } from "../observing/types.js";
import type { Alias, Edit } from "../types.js";
import { typeTextOf } from "./probe.js";

export type RuleOf<Kind> = Extract<Rule, { kind: Kind }>;
export type ClassNode = ClassDeclaration | ClassExpression;

export interface Context {
  compilation: Compilation;
  track: Track;
  stubs: Stubs;
  /** The type that a requirement spells out, with the hand-in's own classes for its names. */
  typeNamed(text: string): Type;
  /** What running the code shows. Undefined until it has been run. */
  observe(experiment: Experiment): Observed | undefined;
}

/** A student's class under inspection. */
export interface Subject extends Context {
  name: string;
  rules: Rule[];
  symbol: Member;
  node: ClassNode;
  instance: Type;
  statics: Type;
  exported: { file: string; as: string };
}

export interface Fault {
  message: string;
  diagnosis?: Diagnosis;
  /** A change that may mend it, in the file that the outcome points at. */
  edits?: Edit[] | undefined;
}

export interface Outcome {
  /** What the student has in this place, for the picture. Only a failure shows one, so it can wait. */
  found: string | null | (() => string);
  /** Where to point. By default, at the class. */
  at?: Node | undefined;
  fault?: Fault | undefined;
  /** It cannot be judged until something else is put right. */
  skipped?: boolean;
  /** The fault does not keep the suite from running. */
  harmless?: boolean;
  alias?: Alias;
  advice?: Diagnosis;
}

export function fault(message: string, id?: string, text?: string, edits?: Edit[]): Fault {
  return id && text ? { message, diagnosis: { id, text }, edits } : { message };
}

export function requiredType(context: Context, subject: Requirement | Rule): Type {
  return context.typeNamed(typeTextOf(subject)[0] ?? "");
}

/** The member that a method, property, constructor or function is required to be like. */
export function requiredMember(context: Context, subject: Requirement | Rule): Member {
  return requiredType(context, subject).getProperties()[0] as Member;
}

/** Replaces the first match in a node's text. */
export function replacing(node: Node | undefined, pattern: RegExp, text: string): Edit[] {
  const match = node && pattern.exec(node.getText());
  if (!match) return [];
  const start = node.getStart() + match.index;
  return [{ start, end: start + match[0].length, text }];
}

/** Gives another name to everything in the node's file that has this one. */
export function renaming(node: Node | undefined, name: string, text: string): Edit[] {
  return (node?.getSourceFile().getDescendantsOfKind(ts.SyntaxKind.Identifier) ?? [])
    .filter((each) => each.getText() === name)
    .map((each) => ({ start: each.getStart(), end: each.getEnd(), text }));
}

export function foundIn({ found }: Outcome): string | null {
  return typeof found === "function" ? found() : found;
}
