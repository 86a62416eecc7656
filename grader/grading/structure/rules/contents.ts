import type { Symbol as Member, Type } from "ts-morph";
import { type Node, ts } from "../compiler/typescript.js";
import type { Subject } from "./context.js";
import { fieldsOf, isClassNode, isField, lineageOf, typeOf } from "./members.js";
import {
  alternativesOf,
  isCallable,
  isFromLibrary,
  isUnknowable,
  isViewOf,
  itemTypeOf,
  typeArgumentsOf,
} from "./type-fit.js";

const DEEPEST = 5;

/** How much of what is looked for a type is. Undefined to look inside it. */
export type Weigh = (type: Type) => number | undefined;

/** What a value keeps inside it, one level down. */
export interface Contents {
  /** A tuple's items, or an object's fields. */
  each: Type[];
  /** The types that a collection may hold any number of. */
  many: Type[];
}

export function contentsOf(subject: { node: Node }, type: Type): Contents {
  if (!(type.getFlags() & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return { each: [], many: [] };
  const length = type.isTuple() ? type.getProperty("length") : undefined;
  if (length && typeOf(subject, length).isNumberLiteral())
    return { each: typeArgumentsOf(type), many: [] };
  const item = itemTypeOf(type);
  if (item) return { each: [], many: [item] };
  const indexed = [type.getStringIndexType() ?? [], type.getNumberIndexType() ?? []].flat();
  const symbol = type.getSymbol();
  if (
    symbol &&
    isFromLibrary(symbol) &&
    symbol.getFlags() & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class)
  ) {
    // Iterators have further type arguments, which default to `any` and hold nothing.
    const held = typeArgumentsOf(type).slice(0, symbol.getName().endsWith("Map") ? 2 : 1);
    return { each: [], many: indexed.length > 0 ? indexed : held };
  }
  return { each: fieldsOf(type).map((field) => typeOf(subject, field)), many: indexed };
}

/** Adds up what `weigh` finds in a type and in all that it contains. Whatever a collection or a linked list holds counts without limit. */
export function countWithin(subject: Subject, root: Type, weigh: Weigh): number {
  const known = new Map<Type, number>();
  const [underWay, linked] = [new Set<Type>(), new Set<Type>()];
  const count = (type: Type, depth: number): number =>
    alternativesOf(type)
      .map((one) =>
        one.getFlags() & ts.TypeFlags.TypeParameter
          ? (one.getConstraint() ?? subject.compilation.anyType)
          : one,
      )
      .map((one) => weigh(one) ?? inside(one, depth + 1))
      .reduce((most, each) => Math.max(most, each), 0);
  const inside = (type: Type, depth: number): number => {
    if (underWay.has(type)) linked.add(type);
    if (known.has(type)) return known.get(type) ?? 0;
    const { each, many } = contentsOf(subject, type);
    if (each.length + many.length === 0) return 0;
    if (depth > DEEPEST) return weigh(subject.compilation.anyType) ?? 0;
    known.set(type, 0);
    underWay.add(type);
    const own = each.reduce((sum, part) => sum + count(part, depth), 0);
    const isEndless = many.some((item) => count(item, depth) > 0) || (own > 0 && linked.has(type));
    const total = isEndless ? Number.POSITIVE_INFINITY : own;
    underWay.delete(type);
    known.set(type, total);
    return total;
  };
  return count(root, 0);
}

export function fieldsWith(subject: Subject, weigh: Weigh, owner = subject.instance): Member[] {
  return fieldsOf(owner).filter(
    (field) =>
      !field.hasFlags(ts.SymbolFlags.Prototype) &&
      countWithin(subject, typeOf(subject, field), weigh) > 0,
  );
}

/** Whether `type` is the class, a subclass, or a class or interface that stands for it. */
export function standsFor(type: Type, wanted: Type): boolean {
  const parts = type.getIntersectionTypes();
  if (parts.length > 0) return parts.some((part) => standsFor(part, wanted));
  const [symbol, target] = [type.getSymbol(), wanted.getSymbol()];
  if (!symbol || !target) return type === wanted;
  if (lineageOf(symbol).includes(target)) return true;
  if (symbol.hasFlags(ts.SymbolFlags.Class)) return lineageOf(target).includes(symbol);
  return !itemTypeOf(type) && isViewOf(type, wanted);
}

/** Whether the type leaves open what its values hold: `any`, a closure, or a mere interface. */
export function isOpaque(type: Type): boolean {
  if (isUnknowable(type) || type.getFlags() & ts.TypeFlags.NonPrimitive) return true;
  const symbol = type.getSymbol();
  if (!symbol || isFromLibrary(symbol) || isCallable(type)) return false;
  const declaration = symbol.getValueDeclaration();
  if (isClassNode(declaration)) return declaration.isAbstract();
  return type.getProperties().some((member) => {
    const node = member.getValueDeclaration();
    return !isField(member) || (!!node && isCallable(node.getType()));
  });
}
