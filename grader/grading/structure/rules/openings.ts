// Private state is not private if a public member replaces it or hands it out. That is seen by
// running the class, and only what is seen counts.
import type { Symbol as Member, Signature, Type } from "ts-morph";
import { Node, ts } from "../compiler/typescript.js";
import {
  type Experiment,
  type Observed,
  type Opening,
  type Secret,
  signaturesOf,
} from "../observing/types.js";
import {
  fault,
  type Outcome,
  replacing,
  requiredMember,
  requiredType,
  type Subject,
} from "./context.js";
import {
  describe,
  findMember,
  firstSignature,
  isField,
  mainDeclaration,
  memberName,
  typeOf,
  visibilityOf,
} from "./members.js";
import { alternativesOf, isCallable, itemTypeOf } from "./type-fit.js";
import { isPublic, TypeTable } from "./type-table.js";

const { SyntaxKind } = ts;
const MOST_TEXTS = 100;

export interface Question {
  secret: Secret;
  /** The fields in which it lies. */
  fields: Member[];
  /** The class that is held. */
  held?: Type;
  /** The members whose answers must never change. */
  fixed?: Member[];
  /** Runs the class even with no member to try. */
  always?: boolean;
}

export interface Answer extends Pick<Observed, "stores"> {
  openings: (Omit<Opening, "member"> & { member: Member })[];
}

/** A class that has only what the lesson asks for is not run. */
export function observeClass(subject: Subject, question: Question): Answer {
  const { secret, fields, held, fixed = [], always } = question;
  const required = requiredOf(subject);
  const statics = subject.statics
    .getProperties()
    .filter((each) => !each.hasFlags(ts.SymbolFlags.Prototype));
  const tried = [...subject.instance.getProperties(), ...statics].filter(
    (member) => isPublic(member) && goesBeyond(subject, member, required.get(member)),
  );
  if (
    !always &&
    !tried.some((each) => fixed.length > 0 || mayPassOn(typeOf(subject, each)) || setterOf(each))
  )
    return { openings: [], stores: [] };

  const table = new TypeTable(subject, held);
  const type = table.idOf(subject.instance);
  const takesMore = trimConstructor(subject, table, type);
  const methods = [...required.values()]
    .filter((wanted) => isCallable(typeOf(subject, wanted)))
    .map((wanted) => table.memberOf(wanted));
  const textTakers = methods.filter((method) =>
    signaturesOf(method.type, table.types)[0]?.parameters.some(
      (each) => table.types[each]?.kind === "string",
    ),
  );
  const experiment: Experiment = {
    subject: subject.exported,
    types: table.types,
    type,
    takesMore,
    secret,
    fields: fields.map((field) => field.getName()),
    required: methods,
    fixed: fixed.map((member) => table.memberOf(required.get(member) ?? member)),
    textTakers,
    texts: textTakers.length > 0 ? textsAround(subject) : [],
    tried: tried.map((member) => {
      const info = table.memberOf(member);
      // A public field is judged by its declaration, unless it waits for a listener.
      const isWritten =
        !isField(member) || isCallable(typeOf(subject, member).getNonNullableType());
      const takes = isWritten ? info.takes : undefined;
      return { ...info, takes, isStatic: statics.includes(member), texts: textsIn(member) };
    }),
  };
  // These may come out as `any`.
  for (const field of fields) table.idOf(typeOf(subject, field));
  const { openings = [], stores = [] } = subject.observe(experiment) ?? {};
  return {
    stores,
    openings: openings.flatMap(({ member, ...rest }) =>
      tried[member] ? { ...rest, member: tried[member] } : [],
    ),
  };
}

/** The class's members that a rule or an interface asks for, each with what is asked for. */
export function requiredOf(subject: Subject): Map<Member, Member> {
  const wanted = subject.rules.flatMap((rule) => {
    if (rule.kind === "implements" || rule.kind === "extends")
      return requiredType(subject, rule)
        .getProperties()
        .filter((each) => visibilityOf(mainDeclaration(each)) === "public");
    return "signature" in rule ? requiredMember(subject, rule) : [];
  });
  return new Map(
    wanted.flatMap((each): [Member, Member][] => {
      const member = findMember(subject.instance, each);
      return member ? [[member, each]] : [];
    }),
  );
}

/** Whether other code can do more with a member than the suite does. */
function goesBeyond(subject: Subject, member: Member, wanted: Member | undefined): boolean {
  if (!wanted) return !isField(member) || !isPrimitive(typeOf(subject, member));
  const asked: Signature | undefined = firstSignature(subject, wanted);
  if (!asked) return !!setterOf(member);
  return typeOf(subject, member)
    .getCallSignatures()
    .some(
      (each) =>
        each.getParameters().length > asked.getParameters().length ||
        each.getParameters().some((parameter) => isCallable(typeOf(subject, parameter))) ||
        (asked.getReturnType().isVoid() && !isPrimitive(each.getReturnType())),
    );
}

/** False for a member that takes nothing, and gives a number, a text or nothing. */
function mayPassOn(type: Type): boolean {
  if (!isCallable(type)) return !isPrimitive(type);
  return type
    .getCallSignatures()
    .some((each) => each.getParameters()[0] || !isPrimitive(each.getReturnType()));
}

function isPrimitive(type: Type): boolean {
  return alternativesOf(type).every(
    (each) => !(each.getFlags() & (ts.TypeFlags.Any | ts.TypeFlags.StructuredOrInstantiable)),
  );
}

function setterOf(member: Member): Node | undefined {
  return member
    .getDeclarations()
    .find((each) => Node.isSetAccessorDeclaration(each) && visibilityOf(each) === "public");
}

/** Leaves the subject the parameters that its constructor is required to take. True if it has more. */
function trimConstructor(subject: Subject, table: TypeTable, id: number): boolean {
  const [type, rule] = [table.types[id], subject.rules.find(({ kind }) => kind === "constructor")];
  if (type?.kind !== "object" || !type.made || !rule) return false;
  const count = type.made.parameters.length;
  type.made.parameters = table.parametersOf(firstSignature(subject, requiredMember(subject, rule)));
  return count > type.made.parameters.length;
}

/** The texts that a member's code spells out, and then the names that it reads. */
function textsIn(member: Member): string[] {
  const code = mainDeclaration(member);
  const texts = code
    ?.getDescendantsOfKind(SyntaxKind.StringLiteral)
    .map((each) => each.getLiteralText());
  const names = code
    ?.getDescendantsOfKind(SyntaxKind.PropertyAccessExpression)
    .map((each) => each.getName());
  return [...new Set([...(texts ?? []), ...(names ?? [])])];
}

/** The texts and the keys in the class's file, and then in those that it imports. */
function textsAround({ node }: Subject): string[] {
  const file = node.getSourceFile();
  const imported = file
    .getImportDeclarations()
    .flatMap((each) => each.getModuleSpecifierSourceFile() ?? []);
  const texts = [file, ...imported].flatMap((each) => [
    ...each.getDescendantsOfKind(SyntaxKind.StringLiteral).map((text) => text.getLiteralText()),
    ...each.getDescendantsOfKind(SyntaxKind.PropertyAssignment).map((key) => key.getName()),
  ]);
  return [...new Set(texts)].slice(0, MOST_TEXTS);
}

/** The failure for the first opening, if there is one. */
export function laidOpen(subject: Subject, question: Question): Outcome | undefined {
  const [opening] = observeClass(subject, question).openings;
  return opening && opened(subject, opening);
}

export function opened(
  subject: Subject,
  { how, member, path }: Answer["openings"][number],
): Outcome {
  const name = memberName(member);
  const store = `the private \`${path[0]}\``;
  const seen = { ...describe(subject, member), harmless: true };
  const setter = setterOf(member);
  if (how === "changes") {
    const message = `\`${name}\` lets any code change a ${subject.name}, which must never change.`;
    const text = setter
      ? "Remove its setter."
      : `Make \`${name}\` private if only the class needs it, or let it work on a copy.`;
    return { ...seen, at: setter ?? seen.at, fault: fault(message, "storage-changed", text) };
  }
  if (how === "shares") {
    const message = `After \`${name}\`, two ${subject.name} objects share what is in ${store}, so one can change the other.`;
    const text = "A new array still holds the same objects. Make new ones for each owner.";
    return { ...seen, fault: fault(message, "storage-shared", text) };
  }
  if (how === "keeps") {
    const message = `\`${name}\` makes a ${subject.name} that has its caller's own object in ${store}, so the caller can change it.`;
    const text = `Assigning an array or an object only gives it a second name. Let the ${subject.name} make its own.`;
    return { ...seen, fault: fault(message, "storage-replaced", text) };
  }
  const message = `\`${name}\` ${how} ${store} of ${subject.name}, so any code can change it.`;
  if (how === "replaces") {
    const text = `What a public member lets others replace is not private. Remove ${setter ? "its setter" : `\`${name}\``}, or make it private.`;
    return { ...seen, at: setter ?? seen.at, fault: fault(message, "storage-replaced", text) };
  }
  const uses =
    seen.at
      ?.getDescendantsOfKind(SyntaxKind.PropertyAccessExpression)
      .filter((each) => each.getName() === path[0]) ?? [];
  const returned = uses.find((each) => Node.isReturnStatement(each.getParent()));
  const at = returned ?? (uses.length === 1 ? uses[0] : seen.at);
  const isArray =
    returned &&
    itemTypeOf(returned.getType()) &&
    subject.rules.every(({ kind }) => kind !== "holds");
  const text = isArray
    ? "This is the array itself. Return a copy instead, such as `[...array]`."
    : `Other code gets the real thing, even inside a new array or object. Give out a copy of it, or only the numbers and texts that others need, or make \`${name}\` private.`;
  const edits = isArray ? replacing(at, /.+/s, `[...${returned.getText()}]`) : undefined;
  return { ...seen, at, fault: fault(message, "storage-handed-out", text, edits) };
}

/** The failure for a store that is public or protected. */
export function exposed(subject: Subject, field: Member, what: string): Outcome {
  const [name, at] = [field.getName(), mainDeclaration(field)];
  const visibility = visibilityOf(at);
  const message = `${subject.name} keeps ${what} in \`${name}\`, which is ${visibility}. It must be private.`;
  const text =
    visibility === "protected"
      ? "`protected` lets every subclass in. Write `private` instead."
      : `A field is public unless it says otherwise. Write \`private ${name}\`.`;
  const edits = replacing(at, /^(public |protected )?/, "private ");
  return {
    ...describe(subject, field),
    harmless: true,
    fault: fault(message, `storage-${visibility}`, text, edits),
  };
}
