import { LRUCache } from "lru-cache";
import type { Environment } from "./environment.js";
import { hasModifier, nodesIn } from "./nodes.js";
import { bind, internalsOf, parse, type TS, ts } from "./typescript.js";

/** The compiler's name for the hand-in's folder. */
export const ROOT = "/hand-in/";

/** One place where a file names another file or a package. */
export interface Reference extends TS.TextRange {
  form: "import" | "dynamic" | "computed" | "require" | "path" | "types" | "lib";
  specifier: string;
}

/** What follows from a file's text alone. It is shared between hand-ins, and never changed. */
export interface ParsedFile {
  ast: TS.SourceFile;
  nodes: TS.Node[];
  references: Reference[];
  syntaxErrors: TS.Diagnostic[];
  /** Where `@ts-ignore`, `@ts-expect-error` and `@ts-nocheck` stand. They have no effect. */
  silencers: TS.TextRange[];
}

const MOST_KEPT_CHARACTERS = 150_000;

/** Parses and binds files, and keeps those used last. */
export class Parser {
  private readonly kept = new LRUCache<string, ParsedFile>({ maxSize: MOST_KEPT_CHARACTERS });

  constructor(private readonly environment: Environment) {}

  parse(path: string, text: string): ParsedFile {
    const key = `${path}\0${text}`;
    const parsed = this.kept.get(key) ?? this.parseAnew(path, text);
    this.kept.set(key, parsed, { size: key.length + 200 });
    return parsed;
  }

  /** The compiler's parser and binder clear their state only on finishing a file. */
  recoverFromCrash(): void {
    this.kept.clear();
    this.parseAnew("empty.ts", "");
  }

  /** For a text that will not come again. */
  parseAnew(path: string, text: string): ParsedFile {
    const name = ROOT + path.replaceAll("\\", "%5C");
    const ast = withoutPackageDeclarations(parse(name, text), this.environment);
    const internals = internalsOf(ast);
    const silencers = (internals.commentDirectives ?? []).map(({ range }) => range);
    if (internals.checkJsDirective?.enabled === false)
      silencers.unshift(internals.checkJsDirective);
    internals.commentDirectives = undefined;
    internals.checkJsDirective = undefined;
    const directives = takeDirectives(ast);
    const nodes = nodesIn(bind(ast, this.environment.options));
    const hasOwnRequire = nodes.some(
      (node) => ts.isFunctionDeclaration(node) && node.body && node.name?.text === "require",
    );
    const references = [
      ...directives,
      ...nodes.flatMap((node) => referenceIn(node, hasOwnRequire)),
    ];
    return { ast, nodes, references, silencers, syntaxErrors: internals.parseDiagnostics };
  }
}

/**
 * A student's own `declare module "a-package"` would clash with the kit's, so it is blanked. In a
 * declaration file its named types stay, for the student's other files may import them. Anywhere,
 * what adds to one of the package's own interfaces stays, as vitest's `Matchers` is meant for that.
 */
function withoutPackageDeclarations(ast: TS.SourceFile, environment: Environment): TS.SourceFile {
  let text = ast.text;
  for (const node of ast.statements.filter(ts.isModuleDeclaration)) {
    const name = node.name.text;
    if (!ts.isStringLiteral(node.name) || !environment.packages.has(name)) continue;
    const statements = node.body && ts.isModuleBlock(node.body) ? [...node.body.statements] : [];
    const keepsTypes =
      ast.isDeclarationFile ||
      statements.some(
        (each) => ts.isInterfaceDeclaration(each) && environment.hasInterface(name, each.name.text),
      );
    const blanked =
      keepsTypes && node.body ? statements.filter((each) => !isNamedType(each)) : [node];
    for (const { pos, end } of blanked) {
      text = text.slice(0, pos) + text.slice(pos, end).replace(/[^\n]/g, " ") + text.slice(end);
    }
  }
  return text === ast.text ? ast : parse(ast.fileName, text);
}

function isNamedType(node: TS.Statement): boolean {
  const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  return isType && !hasModifier(node, ts.ModifierFlags.Default);
}

/** Takes the `/// <reference>` lines out of the compiler's sight. */
function takeDirectives(ast: TS.SourceFile): Reference[] {
  const as = (form: Reference["form"], list: readonly TS.FileReference[]): Reference[] =>
    list.map(({ fileName, pos, end }) => ({ form, specifier: fileName, pos, end }));
  const references = [
    ...as("path", ast.referencedFiles),
    ...as("types", ast.typeReferenceDirectives),
    ...as("lib", ast.libReferenceDirectives),
  ];
  ast.referencedFiles = ast.typeReferenceDirectives = ast.libReferenceDirectives = [];
  return references;
}

function referenceIn(node: TS.Node, hasOwnRequire: boolean): Reference[] {
  const to = (form: Reference["form"], name: TS.Node | undefined): Reference[] => {
    if (!name) return [];
    const range = { pos: node.getStart(), end: node.end };
    if (ts.isStringLiteralLike(name)) return [{ form, specifier: name.text, ...range }];
    return form === "import" ? [] : [{ form: "computed", specifier: node.getText(), ...range }];
  };
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
    return to("import", node.moduleSpecifier);
  }
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
    return to("import", node.argument.literal);
  }
  if (ts.isImportEqualsDeclaration(node) && ts.isExternalModuleReference(node.moduleReference)) {
    return to("require", node.moduleReference.expression);
  }
  if (!ts.isCallExpression(node)) return [];
  const callee = node.expression;
  if (callee.kind === ts.SyntaxKind.ImportKeyword) return to("dynamic", node.arguments[0]);
  const isRequire = ts.isIdentifier(callee) && callee.text === "require" && !hasOwnRequire;
  return isRequire ? to("require", node.arguments[0]) : [];
}
