import type { Diagnosis } from "../../result/types.js";
import { lineAt, nameOf } from "../compiler/nodes.js";
import { ts } from "../compiler/typescript.js";
import { type ErrorSite, say } from "./site.js";

interface Habit {
  id: string;
  /** Matches the tokens of the error's line, with one space between them. */
  pattern: RegExp;
  text(match: string[]): string;
}

const MODIFIERS =
  "(?:(?:public|private|protected|internal|static|readonly|override|virtual|final|abstract) )*";
const FOREIGN_TYPE =
  "(void|int|long|double|float|bool|boolean|string|number|[A-Z]\\w*)( < [\\w ,]+ >)?( \\[ \\])?";
const NAME = "(?!(?:as|in|of|extends|implements|instanceof|satisfies) )([A-Za-z_]\\w*)";

/** The names that C# and Java give to TypeScript's types. */
export const TYPE_NAMES: ReadonlyMap<string, string> = new Map([
  ...[
    "int",
    "long",
    "short",
    "byte",
    "double",
    "float",
    "decimal",
    "Integer",
    "integer",
    "Int",
  ].map((name): [string, string] => [name, "number"]),
  ["bool", "boolean"],
  ["char", "string"],
  ["str", "string"],
  ["String", "string"],
]);

// These only ever explain an error that the compiler has found. They decide no verdict.
const HABITS: Habit[] = [
  {
    id: "keyword-letter-case",
    pattern:
      /^(?:for \( |export )?(Let|Const|Return|Class|Export|Import|Public|Private|Override) \w/,
    text: ([, word = ""]) =>
      `TypeScript's own words are in small letters: \`${word.toLowerCase()}\`.`,
  },
  {
    id: "foreign-foreach",
    pattern: /^foreach \(|^for \( (?!let|const|var)\w+ \w+ : /,
    text: () => "TypeScript's loop over a collection is `for (const item of items) { … }`.",
  },
  {
    id: "colon-for-extends",
    pattern: /\bclass (\w+) : (\w+)/,
    text: ([, name, base]) =>
      `TypeScript uses a word where C# has a colon: \`class ${name} extends ${base}\` for a class, \`implements\` for an interface.`,
  },
  {
    id: "foreign-base-call",
    pattern: /\) : base \(|\bbase \. \w+ \(/,
    text: () =>
      "The base class is called `super`: `super(…);` first in the constructor, or `super.method()`.",
  },
  {
    id: "foreign-property",
    pattern: /\{ get ;/,
    text: () =>
      "TypeScript has no `{ get; set; }`. Write a field, `name: type;`, or a getter, `get name(): type { … }`.",
  },
  {
    id: "foreign-import",
    pattern: /^(using [A-Z][\w .]* ;|package \w[\w .]* ;|import java \.)/,
    text: () =>
      'Delete this line. TypeScript imports from files: `import { Name } from "./file.js";`',
  },
  {
    id: "public-class",
    pattern: /^(public|internal) (abstract )?(class|interface) /,
    text: ([, word]) => `Write \`export\` instead of \`${word}\` to let other files use it.`,
  },
  {
    id: "foreign-interpolation",
    pattern: /\$ "/,
    text: () =>
      `To put values in a text, use backticks and a dollar sign before each brace: \`\${value}\`.`,
  },
  {
    id: "foreign-array",
    pattern: /\bnew (\w+) \[/,
    text: ([, type = ""]) =>
      `An array needs no size. Start with \`[]\`, of the type \`${TYPE_NAMES.get(type) ?? type}[]\`, and add to it with \`push\`.`,
  },
  {
    id: "foreign-override",
    pattern: /^@ Override\b/,
    text: () => "Delete `@Override`. In TypeScript, `override` is a word before the method's name.",
  },
  {
    id: "type-before-name",
    pattern: new RegExp(`^${MODIFIERS}${FOREIGN_TYPE} ${NAME} \\(`),
    text: (match) =>
      `In TypeScript the return type comes last: \`${match[4]}(…): ${typeIn(match)}\`.`,
  },
  {
    id: "type-before-name",
    pattern: new RegExp(`(?:^${MODIFIERS}|[(,] )${FOREIGN_TYPE} ${NAME} [=;,)]`),
    text: (match) =>
      `In TypeScript the type comes after the name: \`${match[4]}: ${typeIn(match)}\`. A variable in a method also needs \`let\` or \`const\` before it.`,
  },
  {
    id: "foreign-modifier",
    pattern: new RegExp(`^${MODIFIERS}(virtual|final|internal|sealed) \\w`),
    text: ([, word]) =>
      `TypeScript has no \`${word}\`. ${word === "final" ? "A field that never changes is `readonly`." : "Delete the word."}`,
  },
];

/** Type errors that a line of C# or Java gives where it happens to parse. */
const PARSES_BY_CHANCE = new Set([1044, 1011, 1155, 2304, 2351, 2552, 2693, 7009, 7053]);

/** Recognises a line of C# or Java. */
export function foreignHabit(site: ErrorSite): Diagnosis | undefined {
  if (site.kind === "type" && !PARSES_BY_CHANCE.has(site.diagnostic.code)) return undefined;
  const line = tokensOfLine(site);
  for (const { id, pattern, text } of HABITS) {
    const match = pattern.exec(line);
    if (match) return say(id, text(match));
  }
  return undefined;
}

export function explainSyntaxError(site: ErrorSite): Diagnosis {
  const { diagnostic, source } = site;
  const line = tokensOfLine(site);
  switch (diagnostic.code) {
    case 1002:
    case 1160:
      return say(
        "unclosed-text",
        "A text begins with a quotation mark or a backtick, and the one that should end it is missing.",
      );
    case 1010:
      return say(
        "unclosed-comment",
        "A comment begins with `/*`, and the `*/` that should end it is missing.",
      );
    case 1127:
      return say(
        "invalid-character",
        "This character is not part of TypeScript. Curly quotes and long dashes come along when code is copied from a document: type it again.",
      );
    case 1185:
      return say(
        "merge-conflict",
        "Git has left two versions here. Keep one, and delete the lines with <<<<<<<, ======= and >>>>>>>.",
      );
  }
  const isInClassBody = [1068, 1434, 1440].includes(diagnostic.code);
  const keyword = new RegExp(`^${MODIFIERS}(function|let|var) \\w`).exec(line)?.[1];
  if (isInClassBody && keyword) {
    return say(
      "keyword-in-class",
      `A class's fields and methods are written without \`${keyword}\`. If this line belongs in a method, check the braces above it.`,
    );
  }
  const balance = braceBalance(source.ast.text);
  if (balance > 0) {
    const opener = diagnostic.relatedStart;
    const where = opener === undefined ? "" : ` or after line ${lineAt(source.ast, opener)}`;
    return say(
      "missing-brace",
      `This file has more \`{\` than \`}\`. Look for a block that is never closed, above this line${where}.`,
    );
  }
  if (balance < 0) {
    return say(
      "extra-brace",
      "This file has more `}` than `{`. Look above this line for a `}` too many, or a `{` that is missing.",
    );
  }
  const member = ts.findAncestor(site.node, ts.isClassElement);
  const isKeywordAsMethod = member && /^(for|while|if|switch)$/.test(nameOf(member) ?? "");
  if (diagnostic.code === 1068 || isKeywordAsMethod) {
    return say(
      "statement-in-class",
      "A class holds only fields, methods and a constructor. Code that does something goes inside one of its methods.",
    );
  }
  return say(
    "syntax-error",
    "TypeScript cannot read the code here. Look for a missing or extra bracket, comma or quotation mark, on this line or just before it.",
  );
}

function typeIn([, name = "", typeArguments = "", brackets]: string[]): string {
  const own = (type: string): string => TYPE_NAMES.get(type) ?? type;
  const inner = typeArguments.replace(/\w+/g, own).replaceAll(" ", "");
  if (/^(Array)?List$/.test(name) && inner) return `${inner.slice(1, -1)}[]`;
  return own(name) + inner + (brackets ? "[]" : "");
}

const LONGEST_LINE = 300;

function tokensOfLine({ source, diagnostic }: ErrorSite): string {
  const { text } = source.ast;
  const start = text.lastIndexOf("\n", diagnostic.start - 1) + 1;
  const [line = ""] = text.slice(start, start + LONGEST_LINE).split("\n");
  return [...tokensOf(line)].join(" ");
}

function braceBalance(text: string): number {
  let balance = 0;
  for (const token of tokensOf(text)) balance += token === "{" ? 1 : token === "}" ? -1 : 0;
  return balance;
}

/** The tokens without comments. Of a string, only the opening mark is given. */
function* tokensOf(text: string): Generator<string> {
  const { SyntaxKind } = ts;
  const scanner = ts.createScanner(ts.ScriptTarget.ES2023, true, undefined, text);
  const open: number[] = [];
  for (let kind = scanner.scan(); kind !== SyntaxKind.EndOfFileToken; kind = scanner.scan()) {
    if (kind === SyntaxKind.CloseBraceToken && open.pop() === SyntaxKind.TemplateHead) {
      const goesOn = scanner.reScanTemplateToken(false) === SyntaxKind.TemplateMiddle;
      if (goesOn) open.push(SyntaxKind.TemplateHead);
      continue;
    }
    if (kind === SyntaxKind.OpenBraceToken || kind === SyntaxKind.TemplateHead) open.push(kind);
    const token = scanner.getTokenText();
    yield /^["'`]/.test(token) ? token.charAt(0) : token;
  }
}
