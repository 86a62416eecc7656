// A hand-in's types as plain data, for an experiment to take into the sandbox.
import type { Symbol as Member, Signature, Type } from "ts-morph";
import { Node, ts } from "../compiler/typescript.js";
import {
  type ClassId,
  type CollectionInfo,
  classId,
  type MemberInfo,
  type TypeId,
  type TypeInfo,
} from "../observing/types.js";
import type { Subject } from "./context.js";
import {
  classNodeOf,
  constructorOf,
  isReadonly,
  mainDeclaration,
  memberName,
  typeOf,
  visibilityOf,
} from "./members.js";
import { hasMember, isFromLibrary, isViewOf, itemTypeOf, typeArgumentsOf } from "./type-fit.js";

/** A generic type can unfold for ever. */
const MOST_TYPES = 200;
const [ANY, NOTHING, STRING] = [0, 1, 2];

export class TypeTable {
  readonly types: TypeInfo[] = [{ kind: "any" }, { kind: "constant" }, { kind: "string" }];
  private readonly ids = new Map<Type, TypeId>();

  /** @param held The class to make where an argument's type is a base or an interface of it. */
  constructor(
    private readonly subject: Subject,
    private readonly held?: Type,
  ) {}

  idOf(type: Type | undefined): TypeId {
    if (!type) return NOTHING;
    if (type.isAny()) return ANY;
    const isSubject =
      type.getSymbol() === this.subject.symbol && !!type.getProperties()[0] && !isView(type);
    const key = isSubject ? this.subject.instance : type;
    const known = this.ids.get(key);
    if (known !== undefined || this.types.length > MOST_TYPES) return known ?? NOTHING;
    const id = this.add({ kind: "constant" });
    this.ids.set(key, id);
    this.types[id] = this.infoOf(key);
    return id;
  }

  memberOf(member: Member): MemberInfo {
    const type = this.idOf(typeOf(this.subject, member));
    const declarations = member.getDeclarations();
    const setter = declarations.find(Node.isSetAccessorDeclaration);
    const isFixed = setter
      ? visibilityOf(setter) !== "public"
      : isReadonly(member) ||
        member.hasFlags(ts.SymbolFlags.Method) ||
        declarations.some(Node.isGetAccessorDeclaration);
    const takes = setter ? this.idOf(setter.getParameters()[0]?.getType()) : type;
    return { name: memberName(member), type, takes: isFixed ? undefined : takes };
  }

  /** A rest parameter counts as two. */
  parametersOf(signature: Signature | undefined): TypeId[] {
    return (signature?.getParameters() ?? []).flatMap((parameter) => {
      const node = parameter.getValueDeclaration()?.asKind(ts.SyntaxKind.Parameter);
      const type = typeOf(this.subject, parameter);
      if (node?.isRestParameter()) return Array(2).fill(this.idOf(itemTypeOf(type)));
      const id = this.idOf(type.getNonNullableType());
      return node?.isOptional() ? this.add({ kind: "union", of: [id, NOTHING] }) : id;
    });
  }

  private add(info: TypeInfo): TypeId {
    return this.types.push(info) - 1;
  }

  private infoOf(type: Type): TypeInfo {
    if (type.isTypeParameter()) return { kind: "union", of: [this.idOf(type.getConstraint())] };
    if (type.isUnion()) {
      const present = type.getUnionTypes().filter((each) => !each.isNull() && !each.isUndefined());
      return { kind: "union", of: present.map((each) => this.idOf(each)) };
    }
    if (type.isBooleanLiteral()) return { kind: "constant", value: type.getText() === "true" };
    if (type.isNumberLiteral() || type.isStringLiteral())
      return { kind: "constant", value: type.getLiteralValue() };
    if (type.isNumber()) return { kind: "number" };
    if (type.isString()) return { kind: "string" };
    if (!type.isObject() && !type.isIntersection()) return { kind: "constant" };
    const signatures = type
      .getCallSignatures()
      .map((each) =>
        this.add({
          kind: "function",
          parameters: this.parametersOf(each),
          result: this.idOf(each.getReturnType()),
        }),
      );
    if (signatures.length > 0) return { kind: "union", of: signatures };
    const name = isFromLibrary(type.getSymbol()) ? (type.getSymbol()?.getName() ?? "") : "";
    if (name.startsWith("Promise"))
      return { kind: "promise", of: this.idOf(typeArgumentsOf(type)[0]) };
    return this.collectionOf(type, name) ?? this.objectOf(type);
  }

  private collectionOf(type: Type, libraryName: string): CollectionInfo | undefined {
    const [first, second] = typeArgumentsOf(type);
    const isWritable = ["push", "set", "clear"].some((each) => hasMember(type, each));
    const of = (
      form: CollectionInfo["form"],
      items: (Type | undefined)[],
      key = STRING,
    ): CollectionInfo => ({
      kind: "collection",
      form,
      key,
      items: items.map((each) => this.idOf(each)),
      access: isWritable ? "write" : "view",
    });
    if (type.isTuple()) return of("tuple", typeArgumentsOf(type));
    const [byNumber, byText] = [type.getNumberIndexType(), type.getStringIndexType()];
    if (byNumber && hasMember(type, "length")) return of("array", [byNumber]);
    if (libraryName.endsWith("Map")) return of("map", [second], this.idOf(first));
    if (libraryName.endsWith("Set")) return of("set", [first]);
    if (/Iterable$|Iterator$|Generator$/.test(libraryName))
      return { ...of("array", [first]), access: "read" };
    if (!byNumber && !byText) return undefined;
    const indexes = this.subject.compilation.checker.getIndexInfosOfType(type.compilerType);
    const access = indexes.some((each) => each.isReadonly) ? "view" : "write";
    return {
      ...of("record", [byText ?? byNumber], byText ? STRING : this.add({ kind: "number" })),
      access,
    };
  }

  private objectOf(type: Type): TypeInfo {
    const { held, subject } = this;
    const isMapped = !!type.getAliasSymbol();
    if (isFromLibrary(type.getSymbol()) && !isMapped && !type.isAnonymous())
      return { kind: "constant" };
    const symbol = (held && isViewOf(type, held) ? held : type).getSymbol();
    const by = symbol && classIdOf(subject, symbol);
    const code = symbol && constructorOf(symbol);
    return {
      kind: "object",
      made: by ? { by, parameters: this.parametersOf(code?.getSignature()) } : undefined,
      members: type
        .getProperties()
        .filter(isPublic)
        .map((each) => this.memberOf(each)),
      isView: isView(type),
    };
  }
}

export function classIdOf({ compilation }: Subject, symbol: Member): ClassId | undefined {
  const node = classNodeOf(symbol);
  const file = compilation.placeOf(node?.compilerNode)?.file;
  return file && classId(file, node?.getName());
}

export function isPublic(member: Member): boolean {
  return !isFromLibrary(member) && visibilityOf(mainDeclaration(member)) === "public";
}

/** `Readonly<…>` and its like, under any name. */
function isView(type: Type): boolean {
  const mapped = type.getSymbol()?.getDeclarations()[0]?.asKind(ts.SyntaxKind.MappedType);
  return !!mapped?.getReadonlyToken() || /readonly/i.test(type.getAliasSymbol()?.getName() ?? "");
}
