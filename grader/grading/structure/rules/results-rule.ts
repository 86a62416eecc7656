import type { Type } from "ts-morph";
import { Node, ts } from "../compiler/typescript.js";
import type { Observed } from "../observing/types.js";
import { fault, type Outcome, type RuleOf, requiredType, type Subject } from "./context.js";
import {
  assignmentsIn,
  bare,
  classNodeOf,
  fieldsOf,
  isPrivate,
  isReadonly,
  lineageOf,
  typeOf,
} from "./members.js";
import { exposed, observeClass, opened } from "./openings.js";
import { alternativesOf, isCallable, isUnknowable } from "./type-fit.js";
import { classIdOf } from "./type-table.js";

const HOLDS_NO_NUMBER =
  ts.TypeFlags.StringLike | ts.TypeFlags.BooleanLike | ts.TypeFlags.Null | ts.TypeFlags.Undefined;

export function checkHoldsResults(subject: Subject, rule: RuleOf<"holds-results">): Outcome {
  const giver = requiredType(subject, rule);
  if (isUnknowable(giver)) return { found: null, skipped: true };
  const open = openStore(subject, rule, giver);
  if (open) return open;
  if (mayStoreResults(subject, giver)) return { found: "kept privately" };
  const message = `${subject.name} never puts what \`${rule.of}()\` gives into a field of its own, so nothing keeps ${rule.description}.`;
  const text = `Add it to a private field. A local variable is gone when its method ends, and one that is static or outside the class is shared by every ${subject.name}.`;
  return { found: null, harmless: true, fault: fault(message, "storage-missing", text) };
}

/** Runs the class, to see where the results go and whether other code can reach them there. */
function openStore(
  subject: Subject,
  rule: RuleOf<"holds-results">,
  giver: Type,
): Outcome | undefined {
  const symbol = giver.getSymbol();
  const id = symbol && classIdOf(subject, symbol);
  if (!id) return undefined;
  const mayHoldNumber = (type: Type): boolean =>
    !isCallable(type) && alternativesOf(type).some((each) => !(each.getFlags() & HOLDS_NO_NUMBER));
  const fields = fieldsOf(subject.instance);
  const open = fields.filter((field) => !isPrivate(field) && mayHoldNumber(typeOf(subject, field)));
  const { stores, openings } = observeClass(subject, {
    secret: { kind: "results", giver: id, method: rule.of.split(".").at(-1) ?? "" },
    fields,
    held: giver,
    always: open.length > 0,
  });
  const failureAt = ({ path, isSum }: Observed["stores"][number]): Outcome | undefined => {
    const field = open.find((each) => each.getName() === path[0]);
    if (field) return exposed(subject, field, rule.description);
    // In a list of results, what goes for one item goes for all.
    const isAt = (key: string, at: number): boolean =>
      key === path[at] || (!isSum && /^\d+$/.test(key));
    const opening = openings.find((each) => each.path.every(isAt));
    return opening && opened(subject, opening);
  };
  const hidden = stores.filter((store) => !failureAt(store));
  // Beside a private sum for each giver, anything public is an extra.
  const givers = subject.rules.find((each) => each.kind === "holds")?.count ?? 1;
  if (hidden.filter(({ isSum }) => isSum).length >= givers) return undefined;
  return stores
    .filter(({ isSum }) => isSum || hidden.length === 0)
    .map(failureAt)
    .find(Boolean);
}

/** False only where it is certain that no field can gain a result. */
function mayStoreResults(subject: Subject, giver: Type): boolean {
  const isRoomy = (type: Type): boolean =>
    type.getSymbol() === giver.getSymbol()
      ? fieldsOf(type).some((field) => typeOf(subject, field).isNumber() && !isReadonly(field))
      : isUnknowable(type) ||
        !!(type.getFlags() & (ts.TypeFlags.StructuredOrInstantiable | ts.TypeFlags.NonPrimitive));
  if (
    fieldsOf(subject.instance).some((field) => alternativesOf(typeOf(subject, field)).some(isRoomy))
  )
    return true;
  const classes = lineageOf(subject.symbol).flatMap((each) => classNodeOf(each) ?? []);
  const computes = classes
    .flatMap(assignmentsIn)
    .some(
      (write) =>
        /\bthis\b/.test(write.getLeft().getText()) &&
        !Node.isLiteralExpression(bare(write.getRight())) &&
        !Node.isConstructorDeclaration(write.getFirstAncestor(Node.isParametered)),
    );
  if (computes) return true;
  const uses = classes
    .flatMap((each) => each.getDescendantsOfKind(ts.SyntaxKind.ThisKeyword))
    .map((each) => each.getParentOrThrow());
  // One field that goes up by one is a counter of something else. Several may be sums.
  const counted = uses.filter((use) => /^\+\+|\+\+$/.test(use.getParentOrThrow().getText()));
  return (
    !uses.every(Node.isPropertyAccessExpression) ||
    new Set(counted.map((use) => use.getText())).size > 1
  );
}
