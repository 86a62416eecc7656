import { bare, hasModifier, isAssignment, nodesIn } from "../compiler/nodes.js";
import { type TS, ts } from "../compiler/typescript.js";
import { contentsOf } from "./contents.js";
import { fault, type Outcome, type Subject } from "./context.js";
import { arrowOf, exposed, fieldsWith } from "./holding-rules.js";
import { describe } from "./member-search.js";
import { fieldsOf, isFreeze, isPrivate, mainDeclaration, visibilityOf } from "./members.js";

export function checkPrivateStorage(subject: Subject): Outcome {
  const collections = fieldsWith(subject, (type) =>
    isCollection(subject.checker, type) ? 1 : undefined,
  );
  const stores = collections.filter(isPrivate);
  const open =
    collections.find((field) => !isPrivate(field) && !(stores[0] && isExtra(subject, field))) ??
    openScalar(subject);
  if (open) return exposed(subject, open, "its data");
  const leak = subject.instance.getProperties().find((member) => handsOut(subject, member, stores));
  if (!leak) return stores[0] ? describe(subject, stores[0]) : { found: "no public storage" };
  const message = `\`${leak.name}\` hands out the private storage of ${subject.name}, so any code can change it.`;
  const problem = fault(
    message,
    "storage-handed-out",
    "Return a copy instead, such as `[...array]`.",
  );
  return { ...describe(subject, leak), harmless: true, fault: problem };
}

function isCollection(checker: TS.TypeChecker, type: TS.Type): boolean {
  const { each, many } = contentsOf(checker, type);
  return (
    many.length > 0 ||
    checker.isTupleType(type) ||
    each.some(({ field }) => /^\d/.test(field?.name ?? ""))
  );
}

/** A list of different constants, such as `[1, 2, 3]`, is not where data is kept. */
function isTable({ valueDeclaration: node }: TS.Symbol): boolean {
  const value =
    node && ts.isPropertyDeclaration(node) && node.initializer && bare(node.initializer);
  if (!value || !ts.isArrayLiteralExpression(value)) return false;
  const items = value.elements.filter(ts.isLiteralExpression).map(({ text }) => text);
  return items.length > 1 && new Set(items).size === value.elements.length;
}

/** Beside a private store, an extra that no code can change, or that all objects have alike. */
function isExtra({ checker, node: owner }: Subject, field: TS.Symbol): boolean {
  const node = field.valueDeclaration;
  if (isTable(field)) return true;
  if (!node || !hasModifier(node, ts.ModifierFlags.Readonly)) return false;
  const type = checker.getTypeOfSymbol(field);
  if (checker.isArrayLikeType(type) && !isChangeable(type)) return true;
  const value = ts.isPropertyDeclaration(node) && node.initializer && bare(node.initializer);
  return !!value && ts.isIdentifier(value) && !isAssigned(owner, field);
}

/** Where nothing is private, a field of any type that the class fills must be its storage. */
function openScalar(subject: Subject): TS.Symbol | undefined {
  const { checker, node: owner, rules } = subject;
  const fields = fieldsOf(subject.instance);
  if (fields.some(isPrivate)) return undefined;
  const isRequired = ({ name }: TS.Symbol): boolean =>
    rules.some((rule) => "signature" in rule && /^\w+/.exec(rule.signature)?.[0] === name);
  return fields.find(
    (field) =>
      !isRequired(field) &&
      checker.getTypeOfSymbol(field).getCallSignatures().length === 0 &&
      !field.declarations?.some((node) => hasModifier(node, ts.ModifierFlags.Readonly)) &&
      isAssigned(owner, field),
  );
}

function isAssigned(owner: TS.Node, { name }: TS.Symbol): boolean {
  return nodesIn(owner).some((node) => isAssignment(node) && ownFieldIn(node.left) === name);
}

/** `a` for `this.a`. */
function ownFieldIn(expression: TS.Node): string | undefined {
  const node = bare(expression);
  const isOwn =
    ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword;
  return isOwn ? node.name.text : undefined;
}

function isChangeable(type: TS.Type | undefined): boolean {
  return ["push", "set", "clear"].some((name) => type?.getProperty(name));
}

/** Whether a public getter or method returns one of the stores itself, as something changeable. */
function handsOut(
  { checker, node: owner }: Subject,
  member: TS.Symbol,
  stores: TS.Symbol[],
): boolean {
  const declaration = mainDeclaration(member);
  if (!declaration || visibilityOf(declaration) !== "public") return false;
  const isMethod = ts.isGetAccessor(declaration) || ts.isMethodDeclaration(declaration);
  const node = isMethod ? declaration : arrowOf(member);
  const value = node?.body && lastReturned(node.body);
  if (!node || !value || !stores.some(({ name }) => name === ownFieldIn(value))) return false;
  const returned = checker.getSignatureFromDeclaration(node)?.getReturnType();
  return isChangeable(returned) && !nodesIn(owner).some(isFreeze);
}

function lastReturned(body: TS.ConciseBody): TS.Expression | undefined {
  if (!ts.isBlock(body)) return body;
  const last = body.statements.at(-1);
  return last && ts.isReturnStatement(last) ? last.expression : undefined;
}
