import type { Symbol as Member, Type } from "ts-morph";
import { plural } from "../../../util/text.js";
import { countWithin, fieldsWith, isOpaque, standsFor, type Weigh } from "./contents.js";
import {
  type Fault,
  fault,
  type Outcome,
  type RuleOf,
  replacing,
  requiredType,
  type Subject,
} from "./context.js";
import {
  describe,
  isFunctionField,
  isPrivate,
  lineageOf,
  mainDeclaration,
  typeOf,
} from "./members.js";
import { exposed, laidOpen } from "./openings.js";
import { alternativesOf, isCallable, isFromLibrary, isUnknowable, itemTypeOf } from "./type-fit.js";
import { classIdOf } from "./type-table.js";

export function checkHoldsArray(subject: Subject, rule: RuleOf<"holds-array">): Outcome {
  const wanted = requiredType(subject, rule);
  if (isUnknowable(wanted)) return { found: null, skipped: true };
  const isWanted = (type: Type | undefined): boolean =>
    !!type && alternativesOf(type.getConstraint() ?? type).some((each) => standsFor(each, wanted));
  const arrays: Weigh = (type) => (isWanted(itemTypeOf(type)) ? 1 : undefined);
  const possibleArrays: Weigh = (type) => {
    const item = itemTypeOf(type);
    if (item) return isWanted(item) || isOpaque(item) || item.isTypeParameter() ? 1 : undefined;
    if (isWanted(type)) return 0;
    return isOpaque(type) || /^(Iterable|ArrayLike)$/.test(type.getSymbol()?.getName() ?? "")
      ? 1
      : undefined;
  };
  const what = `its ${rule.of} objects`;
  const certain = fieldsWith(subject, arrays);
  const possible = certain.length > 0 ? certain : fieldsWith(subject, possibleArrays);
  const held = possible.find(isPrivate);
  const open = certain.find((field) => !isPrivate(field)) ?? (held ? undefined : possible[0]);
  if (open) return exposed(subject, open, what);
  if (held) return openingTo(subject, "array", wanted, possible) ?? describe(subject, held);

  const message = `${subject.name} has no private array of ${rule.of}.`;
  const [shared] = fieldsWith(subject, arrays, subject.statics);
  if (shared)
    return {
      ...describe(subject, shared),
      harmless: true,
      fault: isStatic(subject, shared, message),
    };
  const [other] = fieldsWith(subject, (type) => (isWanted(type) ? 1 : undefined));
  if (other) {
    const text = `\`${other.getName()}\` is not an array. Its type should be \`${rule.of}[]\`.`;
    return {
      ...describe(subject, other),
      harmless: true,
      fault: fault(message, "not-an-array", text),
    };
  }
  const text = `Give it a private field of the type \`${rule.of}[]\`, and fill that in the constructor.`;
  return { found: null, harmless: true, fault: fault(message, "storage-missing", text) };
}

export function checkHolds(subject: Subject, rule: RuleOf<"holds">): Outcome {
  const wanted = requiredType(subject, rule);
  if (isUnknowable(wanted)) return { found: null, skipped: true };
  const certain: Weigh = (type) =>
    standsFor(type, wanted) ? 1 : type.getSymbol() === subject.symbol ? 0 : undefined;
  // A function of the hand-in's own may keep anything in the variables around it.
  const isClosure = (type: Type): boolean => isCallable(type) && !isFromLibrary(type.getSymbol());
  const possible: Weigh = (type) =>
    certain(type) ?? (isOpaque(type) || isClosure(type) ? Number.POSITIVE_INFINITY : undefined);
  const holders = fieldsWith(subject, certain);
  const open = holders.find((field) => !isPrivate(field));
  if (open) return exposed(subject, open, `a ${rule.type}`);

  const held = fieldsWith(subject, possible).filter(
    (field) => isPrivate(field) && !isFunctionField(field),
  );
  const count = held.reduce(
    (sum, field) => sum + countWithin(subject, typeOf(subject, field), possible),
    0,
  );
  const found =
    held.length > 0 ? `private ${held.map((field) => field.getName()).join(", ")}` : null;
  if (count >= rule.count) return openingTo(subject, "object", wanted, held) ?? { found };

  const has =
    count === 0 ? `no ${rule.type}` : `only ${plural(count, rule.type, `${rule.type} objects`)}`;
  const message = `${subject.name} holds ${has}, and needs ${rule.count}.`;
  const [shared] = fieldsWith(subject, certain, subject.statics);
  const text = `Keep each ${rule.type} in a private field, so that it lasts from one call to the next.`;
  const problem = shared
    ? isStatic(subject, shared, message)
    : fault(message, "storage-missing", text);
  const pointAt = shared ?? held[0];
  return { found, at: pointAt && mainDeclaration(pointAt), harmless: true, fault: problem };
}

function openingTo(
  subject: Subject,
  kind: "array" | "object",
  held: Type,
  fields: Member[],
): Outcome | undefined {
  const of = lineageOf(held.getSymbol()).flatMap((each) => classIdOf(subject, each) ?? []);
  return laidOpen(subject, { secret: { kind, of }, fields, held });
}

function isStatic({ name }: Subject, field: Member, message: string): Fault {
  const text = `\`${field.getName()}\` is static, so every ${name} shares it. Remove the word \`static\`.`;
  return fault(
    message,
    "storage-is-static",
    text,
    replacing(mainDeclaration(field), /static /, ""),
  );
}
