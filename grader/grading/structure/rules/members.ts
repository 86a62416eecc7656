import type {
  BinaryExpression,
  ConstructorDeclaration,
  ExpressionWithTypeArguments,
  Symbol as Member,
  Signature,
  Type,
} from "ts-morph";
import { Node, ts } from "../compiler/typescript.js";
import type { ClassNode, Outcome, Subject } from "./context.js";
import { showSignature } from "./signatures.js";
import { showType } from "./type-fit.js";

export type Visibility = "public" | "protected" | "private";

/** The name in a required signature: `roll` or `[Symbol.iterator]`. */
export function nameIn(signature: string): string {
  return /^(?:readonly\s+)?(\[.*?\]|[^\s(<:?]+)/.exec(signature.trim())?.[1] ?? signature;
}

/** The names of the members that a class's rules ask for. */
export function requiredMembers({ rules }: Pick<Subject, "rules">): string[] {
  return rules.flatMap((rule) => ("signature" in rule ? nameIn(rule.signature) : []));
}

/** The name as it is written: `roll`, `#face` or `[Symbol.iterator]`. */
export function memberName(member: Member): string {
  const [name, node] = [member.getName(), member.getValueDeclaration()];
  return name.startsWith("__@") && Node.isPropertyNamed(node) ? node.getName() : name;
}

/** Unlike the checker's own look-up, this never finds what every object inherits from Object. */
export function findMember(type: Type, wanted: Member): Member | undefined {
  return type.getProperty((each) => each.getEscapedName() === wanted.getEscapedName());
}

export function typeOf({ node }: { node: Node }, member: Member): Type {
  return member.getTypeAtLocation(node.getSourceFile());
}

export function firstSignature(at: { node: Node }, member: Member): Signature {
  return typeOf(at, member).getCallSignatures()[0] as Signature;
}

/** The getter of a pair, the body among overloads, or else the declaration. */
export function mainDeclaration(member: Member): Node | undefined {
  const all = member.getDeclarations();
  return (
    all.find(Node.isGetAccessorDeclaration) ??
    all.find((each) => Node.isMethodDeclaration(each) && each.hasBody()) ??
    member.getValueDeclaration() ??
    all[0]
  );
}

export function visibilityOf(node: Node | undefined): Visibility {
  if (Node.isPropertyNamed(node) && node.getName().startsWith("#")) return "private";
  return ((Node.isScoped(node) || Node.isScopeable(node)) && node.getScope()) || "public";
}

export function isPrivate(member: Member): boolean {
  return visibilityOf(mainDeclaration(member)) === "private";
}

export function isReadonly(member: Member): boolean {
  return member.getDeclarations().some((node) => Node.isReadonlyable(node) && node.isReadonly());
}

/** Whether the member stores a value: it is no method, getter or setter. */
export function isField(member: Member): boolean {
  return (
    member.hasFlags(ts.SymbolFlags.Property) ||
    Node.isPropertyDeclaration(member.getValueDeclaration())
  );
}

export function fieldsOf(type: Type): Member[] {
  return type.getProperties().filter(isField);
}

/** The expression without parentheses, `!`, `as` and `satisfies`. */
export function bare(node: Node): Node {
  const isWrapper =
    Node.isParenthesizedExpression(node) ||
    Node.isNonNullExpression(node) ||
    Node.isAsExpression(node) ||
    Node.isTypeAssertion(node) ||
    Node.isSatisfiesExpression(node);
  return isWrapper ? bare(node.getExpression()) : node;
}

export function initialValueOf(field: Member): Node | undefined {
  const value = field
    .getValueDeclaration()
    ?.asKind(ts.SyntaxKind.PropertyDeclaration)
    ?.getInitializer();
  return value && bare(value);
}

/** A field that is a method in all but name. */
export function isFunctionField(field: Member): boolean {
  const value = initialValueOf(field);
  return Node.isArrowFunction(value) || Node.isFunctionExpression(value);
}

export function assignmentsIn(node: Node): BinaryExpression[] {
  return node.getDescendantsOfKind(ts.SyntaxKind.BinaryExpression).filter((each) => {
    const kind = each.getOperatorToken().getKind();
    return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
  });
}

/** A class or interface, then all that it extends, nearest first. */
export function lineageOf(symbol: Member | undefined): Member[] {
  const lineage = new Set(symbol ? [symbol] : []);
  for (const each of lineage) {
    for (const base of basesOf(each)) lineage.add(base.getSymbol() ?? each);
  }
  return [...lineage];
}

/** What a class or interface extends directly. A mixin gives several. */
export function basesOf(symbol: Member): Type[] {
  if (!(symbol.getFlags() & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface))) return [];
  return symbol
    .getDeclaredType()
    .getBaseTypes()
    .flatMap((base) => (base.isIntersection() ? base.getIntersectionTypes() : [base]));
}

export function isClassNode(node: Node | undefined): node is ClassNode {
  return Node.isClassDeclaration(node) || Node.isClassExpression(node);
}

export function classNodeOf(symbol: Member): ClassNode | undefined {
  return symbol.getDeclarations().find(isClassNode);
}

/** What a class extends and implements, as it is written. */
export function heritageOf(node: ClassNode): ExpressionWithTypeArguments[] {
  return node.getHeritageClauses().flatMap((clause) => clause.getTypeNodes());
}

/** The class's own constructor, or the one that it inherits. */
export function constructorOf(symbol: Member): ConstructorDeclaration | undefined {
  return lineageOf(symbol)
    .flatMap((each) => classNodeOf(each)?.forEachChildAsArray() ?? [])
    .filter(Node.isConstructorDeclaration)
    .find((each) => each.hasBody());
}

/** What a class's code hands to `Object.freeze`. */
export function frozenIn(node: Node): string[] {
  if (!node.getText().includes("freeze")) return [];
  return node
    .getDescendantsOfKind(ts.SyntaxKind.CallExpression)
    .filter((call) => call.getExpression().getText() === "Object.freeze")
    .map((call) => call.getArguments()[0]?.getText() ?? "");
}

/** A member as the picture shows it, and where it stands. */
export function describe(subject: { node: Node }, member: Member): Outcome {
  return { at: mainDeclaration(member), found: () => showMember(subject, member) };
}

export function showMember(subject: { node: Node }, member: Member): string {
  const at = mainDeclaration(member);
  const [name, type] = [memberName(member), typeOf(subject, member)];
  const [signature] = member.hasFlags(ts.SymbolFlags.Method) ? type.getCallSignatures() : [];
  const words = (Node.isModifierable(at) ? at.getModifiers() : []).map((each) => each.getText());
  const start = Node.isGetAccessorDeclaration(at) ? `get ${name}()` : name;
  const text = signature ? name + showSignature(signature) : `${start}: ${showType(type)}`;
  return [...words.filter((word) => word !== "public"), text].join(" ");
}
