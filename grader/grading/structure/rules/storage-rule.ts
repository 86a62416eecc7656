import type { Symbol as Member, Type } from "ts-morph";
import { Node } from "../compiler/typescript.js";
import { contentsOf, fieldsWith } from "./contents.js";
import type { Outcome, RuleOf, Subject } from "./context.js";
import {
  assignmentsIn,
  bare,
  describe,
  fieldsOf,
  initialValueOf,
  isPrivate,
  isReadonly,
  requiredMembers,
  typeOf,
} from "./members.js";
import { exposed, laidOpen, requiredOf } from "./openings.js";
import { hasMember, isCallable, itemTypeOf } from "./type-fit.js";

export function checkPrivateStorage(subject: Subject, rule: RuleOf<"private-storage">): Outcome {
  const isCollection = (type: Type): boolean =>
    contentsOf(subject, type).many.length > 0 ||
    type.isTuple() ||
    (type.isObject() && type.compilerType.getProperties().some(({ name }) => /^\d/.test(name)));
  const collections = fieldsWith(subject, (type) => (isCollection(type) ? 1 : undefined));
  const stores = collections.filter(isPrivate);
  const open =
    collections.find((field) => !isPrivate(field) && !(stores[0] && isExtra(subject, field))) ??
    openScalar(subject);
  if (open) return exposed(subject, open, "its data");
  const fixed = rule.immutable ? [...requiredOf(subject).keys()] : [];
  return (
    laidOpen(subject, { secret: { kind: "collection" }, fields: stores, fixed }) ??
    (stores[0] ? describe(subject, stores[0]) : { found: "no public storage" })
  );
}

/** Beside a private store, an extra that no code can change, or that all objects have alike. */
function isExtra(subject: Subject, field: Member): boolean {
  const value = initialValueOf(field);
  // A list of different constants, such as `[1, 2, 3]`, is not where data is kept.
  const items = Node.isArrayLiteralExpression(value) ? value.getElements() : [];
  const constants = new Set(items.filter(Node.isLiteralExpression).map((each) => each.getText()));
  if (items.length > 1 && constants.size === items.length) return true;
  if (!isReadonly(field)) return false;
  const type = typeOf(subject, field);
  if (itemTypeOf(type) && !hasMember(type, "push")) return true;
  return Node.isIdentifier(value) && !isAssigned(subject, field);
}

/** Where nothing is private, a field of any type that the class fills must be its storage. */
function openScalar(subject: Subject): Member | undefined {
  const fields = fieldsOf(subject.instance);
  if (fields.some(isPrivate)) return undefined;
  return fields.find(
    (field) =>
      !requiredMembers(subject).includes(field.getName()) &&
      !isCallable(typeOf(subject, field)) &&
      !isReadonly(field) &&
      isAssigned(subject, field),
  );
}

function isAssigned({ node }: Subject, field: Member): boolean {
  return assignmentsIn(node).some(
    (each) => bare(each.getLeft()).getText() === `this.${field.getName()}`,
  );
}
