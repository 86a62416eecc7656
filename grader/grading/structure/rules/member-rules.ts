import type { Symbol as Member, Type } from "ts-morph";
import { Node, ts } from "../compiler/typescript.js";
import { nearest } from "../finding/names.js";
import {
  type Fault,
  fault,
  type Outcome,
  type RuleOf,
  replacing,
  requiredMember,
  type Subject,
} from "./context.js";
import {
  constructorOf,
  describe,
  findMember,
  firstSignature,
  frozenIn,
  heritageOf,
  isReadonly,
  mainDeclaration,
  memberName,
  nameIn,
  typeOf,
  visibilityOf,
} from "./members.js";
import { missingMember } from "./missing-member.js";
import { observeClass } from "./openings.js";
import { showParameters, signatureFault } from "./signatures.js";
import { contrast, givesFitting, isCallable, isUnknowable } from "./type-fit.js";

const HIDING_WORD = /\b(private|protected) /;

export function checkConstructor(subject: Subject, rule: RuleOf<"constructor">): Outcome {
  const { name, node, compilation } = subject;
  const signatures = subject.statics.getConstructSignatures();
  const at = constructorOf(subject.symbol);
  const visibility = visibilityOf(at);
  const found = (): string =>
    `${visibility === "public" ? "" : `${visibility} `}constructor${signatures[0] ? showParameters(signatures[0]) : "()"}`;
  const isBase = subject.rules.some(({ kind }) => kind === "abstract");
  if (!isBase && node.isAbstract()) {
    const message = `${name} is abstract, so \`new ${name}\` is not allowed.`;
    const problem = fault(
      message,
      "class-is-abstract",
      "Remove the word `abstract`.",
      replacing(node, /abstract /, ""),
    );
    return { found: `abstract class ${name}`, fault: problem };
  }
  if (visibility === "private" || (visibility === "protected" && !isBase)) {
    const message = `The constructor of ${name} is ${visibility}, so other code cannot call it.`;
    const text = `Remove the word \`${visibility}\`.`;
    return {
      found,
      at,
      fault: fault(message, "member-not-public", text, replacing(at, HIDING_WORD, "")),
    };
  }
  const required = firstSignature(subject, requiredMember(subject, rule));
  const label = `The constructor of ${name}`;
  const problem = signatureFault(signatures, { wrap: compilation.wrap, label, required });
  if (!problem || at) return { found, at, fault: problem };

  const meant =
    subject.instance.getProperty(name) ??
    nearest("constructor", subject.instance.getProperties(), memberName);
  const message = `${name} has no constructor. It needs one that takes \`(${rule.parameters})\`.`;
  if (!meant) {
    const text = `\`new ${name}(…)\` hands its arguments to a method called \`constructor\`.`;
    return { found: null, fault: fault(message, "constructor-missing", text) };
  }
  const text = `\`${meant.getName()}\` is an ordinary method. In TypeScript a constructor is always called \`constructor\`.`;
  const edits = replacing(mainDeclaration(meant), /\w+(?=\s*\()/, "constructor");
  return {
    ...describe(subject, meant),
    fault: fault(message, "constructor-misnamed", text, edits),
  };
}

export function checkMethod(subject: Subject, rule: RuleOf<"method">): Outcome {
  const wanted = requiredMember(subject, rule);
  const member = findMember(subject.instance, wanted);
  if (!member) return missingMember(subject, nameIn(rule.signature), "method");
  const seen = describe(subject, member);
  const label = `\`${memberName(member)}()\``;
  const type = typeOf(subject, member).getNonNullableType();
  const hidden = visibilityFault(subject, member, rule.abstract);
  if (hidden) return { ...seen, fault: hidden };
  if (!isCallable(type) && !isUnknowable(type)) {
    const message = `\`${member.getName()}\` is a property of ${subject.name}, but must be a method.`;
    const text = `A method is called with parentheses. Declare it as \`${rule.signature}\`${Node.isGetAccessorDeclaration(seen.at) ? ", without `get`" : ""}.`;
    return {
      ...seen,
      fault: fault(message, "property-for-method", text, replacing(seen.at, /\bget /, "")),
    };
  }
  if (rule.abstract && !(Node.isAbstractable(seen.at) && seen.at.isAbstract())) {
    const text = `Write \`abstract ${rule.signature};\` with no body, so that each subclass must supply it.`;
    return {
      ...seen,
      harmless: true,
      fault: fault(`${label} is not abstract.`, "method-not-abstract", text),
    };
  }
  const problem = signatureFault(type.getCallSignatures(), {
    wrap: subject.compilation.wrap,
    label,
    required: firstSignature(subject, wanted),
    mayTakeFewer: heritageOf(subject.node).some((base) => findMember(base.getType(), wanted)),
  });
  return { ...seen, fault: problem };
}

export function checkProperty(subject: Subject, rule: RuleOf<"property">): Outcome {
  const wanted = requiredMember(subject, rule);
  const member = findMember(subject.instance, wanted);
  if (!member) return missingMember(subject, nameIn(rule.signature), "property");
  const seen = describe(subject, member);
  const problem =
    visibilityFault(subject, member, false) ??
    readingFault(subject, member, typeOf(subject, wanted));
  if (problem) return { ...seen, fault: problem };
  // In a class with methods, such as an account, changing the property may be their very job.
  const isFixed =
    rule.readOnly === "required" &&
    !subject.rules.some(({ kind }) =>
      ["method", "overrides", "extends", "implements"].includes(kind),
    );
  const question = { secret: { kind: "none" } as const, fields: [], fixed: [member] };
  const openings = isFixed ? observeClass(subject, question).openings : [];
  const writer = openings.find((each) => each.member !== member)?.member;
  if (writer) {
    const name = memberName(writer);
    const message = `\`${name}\` lets any code change the \`${member.getName()}\` of a ${subject.name}. It must be read-only.`;
    const text = `A public method that changes it is a setter in all but name. Remove \`${name}\`.`;
    const problem = fault(message, "property-writable", text);
    return { ...describe(subject, writer), harmless: true, fault: problem };
  }
  if (rule.readOnly === "free" || !isWritable(subject, member)) return seen;

  const message = `Any code can change the \`${member.getName()}\` of a ${subject.name}.`;
  const setter = member.getDeclarations().find(Node.isSetAccessorDeclaration);
  const at = setter ?? seen.at;
  if (rule.readOnly === "advised") {
    const text = `${message} A private field with a getter, and no public setter, lets others only read it.`;
    return { ...seen, at, advice: { id: "writable-property", text } };
  }
  const [text, edits] = setter
    ? ["Remove its setter.", replacing(at, /.+/s, "")]
    : [
        "Put `readonly` before it: then only the constructor can set it.",
        replacing(at, /^(public )?/, "readonly "),
      ];
  return {
    ...seen,
    at,
    harmless: true,
    fault: fault(`${message} It must be read-only.`, "property-writable", text, edits),
  };
}

function readingFault(subject: Subject, member: Member, wanted: Type): Fault | undefined {
  const [name, type] = [member.getName(), typeOf(subject, member)];
  if (member.getDeclarations().every(Node.isSetAccessorDeclaration) && mainDeclaration(member)) {
    const message = `\`${name}\` has a setter but no getter, so it cannot be read.`;
    return fault(message, "setter-without-getter", `Add \`get ${name}()\`.`);
  }
  // A property may be empty until it is first set. If it stays so, the suite will see it.
  if (givesFitting(type.getNonNullableType(), wanted)) return undefined;
  if (member.hasFlags(ts.SymbolFlags.Method)) {
    const message = `\`${name}\` is a method of ${subject.name}, but must be a property.`;
    const text = `A property is read without parentheses. Put \`get\` before it: \`get ${name}()\`.`;
    return fault(
      message,
      "method-for-property",
      text,
      replacing(mainDeclaration(member), /^(public )?/, "get "),
    );
  }
  const [has, needs] = contrast(type, wanted);
  const message = `\`${name}\` has the type ${has}, but must be ${needs}.`;
  return fault(
    message,
    "property-type",
    `The lesson fixes its type. Declare it as ${needs}, and give it values of that type.`,
  );
}

function isWritable({ node }: Subject, member: Member): boolean {
  const declarations = member.getDeclarations();
  if (declarations.some(Node.isGetAccessorDeclaration)) {
    return declarations
      .filter(Node.isSetAccessorDeclaration)
      .some((each) => visibilityOf(each) === "public");
  }
  return !isReadonly(member) && !frozenIn(node).includes("this");
}

function visibilityFault(
  subject: Subject,
  member: Member,
  mayBeProtected: boolean,
): Fault | undefined {
  const [name, at] = [member.getName(), mainDeclaration(member)];
  const visibility = visibilityOf(at);
  if (visibility === "public" || (visibility === "protected" && mayBeProtected)) return undefined;
  const message = `\`${name}\` is ${visibility}, so code outside ${subject.name} cannot use it.`;
  const text = member.hasFlags(ts.SymbolFlags.Property)
    ? `To let others read it, give the field another name and add a getter: \`get ${name}()\`. Or remove \`${visibility}\`.`
    : `Remove the word \`${visibility}\`.`;
  return fault(message, "member-not-public", text, replacing(at, HIDING_WORD, ""));
}
