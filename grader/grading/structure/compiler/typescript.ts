import { createRequire } from "node:module";
import type * as Morph from "ts-morph";
import type { ts as TS } from "ts-morph";
import { kitRequire } from "../../../util/paths.js";
import { preload } from "./code-cache.js";

export type { TS };

const morphFile = kitRequire.resolve("ts-morph");
const commonFile = createRequire(morphFile).resolve("@ts-morph/common");
preload(createRequire(commonFile).resolve("./typescript"));
preload(commonFile);
preload(morphFile);

/** ts-morph, and the compiler inside it. Other files import only types from the package itself. */
export const { Node, createWrappedNode, ts }: typeof Morph = kitRequire("ts-morph");
export type Node = Morph.Node;

/** The texts of the standard libraries that ts-morph carries, by names such as `lib.es5.d.ts`. */
export function libraryTexts(): Map<string, string> {
  const files: { fileName: string; text: string }[] = kitRequire(commonFile).getLibFiles();
  return new Map(files.map(({ fileName, text }) => [fileName, text]));
}

// What follows is in no public type. It is why ts-morph's version is pinned, and internals.test.ts
// fails where an upgrade takes any of it away.

/** Gives the parts of one program ts-morph's API, each always by the same wrapper. */
export interface Wrap {
  node(node: TS.Node): Node;
  symbol(symbol: TS.Symbol): Morph.Symbol;
  type(type: TS.Type): Morph.Type;
}

/** A `Project` would parse the standard library anew for each hand-in. This uses the warm one. */
export function wrapFor(typeChecker: TS.TypeChecker): Wrap {
  const root = createWrappedNode(parse("/kit/root.ts", ""), { typeChecker });
  const factory = Reflect.get(root, "_context").compilerFactory;
  return {
    node: (node) => factory.getNodeFromCompilerNode(node, factory.getSourceFileForNode(node)),
    symbol: (symbol) => factory.getSymbol(symbol),
    type: (type) => factory.getType(type),
  };
}

export interface FileInternals {
  parseDiagnostics: TS.Diagnostic[];
  commentDirectives: { range: TS.TextRange }[] | undefined;
  checkJsDirective: (TS.TextRange & { enabled: boolean }) | undefined;
  externalModuleIndicator: unknown;
  locals: Map<string, TS.Symbol>;
}

export function internalsOf(file: TS.SourceFile): FileInternals {
  return file as unknown as FileInternals;
}

export function bind(file: TS.SourceFile, options: TS.CompilerOptions): TS.SourceFile {
  (ts as unknown as { bindSourceFile(...args: unknown[]): void }).bindSourceFile(file, options);
  return file;
}

/**
 * A transformer that keeps a class's uses of its own name as they are written. Where a `#` member
 * has one, TypeScript turns them all into a variable that is set after the static fields, so
 * `static EMPTY = new Dice([])` throws. Only old decorators and old targets need what it looks up.
 */
export const keepClassNames: TS.TransformerFactory<TS.SourceFile> = (context) => {
  const inner = context as unknown as { getEmitResolver(): object };
  if (!context.getCompilerOptions().experimentalDecorators) {
    const resolver = { ...inner.getEmitResolver(), hasNodeCheckFlag: (): boolean => false };
    inner.getEmitResolver = () => resolver;
  }
  return (file) => file;
};

/** Parses a file. Like `moduleDetection: "force"`, all but declaration files are modules. */
export function parse(name: string, text: string): TS.SourceFile {
  return ts.createSourceFile(name, text, {
    languageVersion: ts.ScriptTarget.ES2023,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    setExternalModuleIndicator(file) {
      internalsOf(file).externalModuleIndicator =
        file.statements.find(importsOrExports) ?? (file.isDeclarationFile ? undefined : true);
    },
  });
}

function importsOrExports(statement: TS.Statement): boolean {
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
  return (
    ts.isImportDeclaration(statement) ||
    ts.isExportDeclaration(statement) ||
    ts.isExportAssignment(statement) ||
    (modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false)
  );
}
