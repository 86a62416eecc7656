import type { Course } from "../../../course/types.js";
import type { SourceFile } from "../../hand-in/types.js";
import { nameOf, shapeOf } from "../compiler/nodes.js";
import type { ParsedFile } from "../compiler/parsed-file.js";
import { isRelative, stemOf } from "../compiler/resolver.js";
import { parse, type TS, ts } from "../compiler/typescript.js";

interface Stub {
  path: string;
  /** The whole file. */
  text: string;
  statement: TS.Statement;
}

/** Tells a student's work from what the course handed out. */
export class Stubs {
  private readonly tracks = new Map<string, Stub[]>();

  constructor(private readonly course: Course) {}

  /** The statement of the track's starter files that declares a name. */
  declaring(track: string, name: string): Stub | undefined {
    return this.of(track).find(({ statement }) => declaredName(statement) === name);
  }

  /** Whether a statement is more than an empty class, or a statement of the starter files. */
  isWork(track: string, statement: TS.Node, stubPath?: string): boolean {
    if (isEmpty(statement)) return false;
    const name = declaredName(statement);
    return !this.of(track).some(
      (stub) =>
        stub.statement.kind === statement.kind &&
        (name === undefined ? stub.path === stubPath : declaredName(stub.statement) === name) &&
        shapeOf(stub.statement) === shapeOf(statement),
    );
  }

  /** The stems of the files that a stub imports. */
  stemsImportedBy(track: string, stubPath: string): string[] {
    return this.of(track).flatMap(({ path, statement }) => {
      const from =
        path === stubPath && ts.isImportDeclaration(statement) && statement.moduleSpecifier;
      return from && ts.isStringLiteral(from) && isRelative(from.text) ? stemOf(from.text) : [];
    });
  }

  isUntouched({ path, text }: SourceFile): boolean {
    return this.course.stubs[path] === text;
  }

  holdsWork(track: string, file: ParsedFile, stubPath: string): boolean {
    return (
      file.syntaxErrors.length > 0 ||
      file.ast.statements.some((statement) => this.isWork(track, statement, stubPath))
    );
  }

  private of(track: string): Stub[] {
    const stubs =
      this.tracks.get(track) ??
      Object.entries(this.course.stubs)
        .filter(([path]) => path.startsWith(`${track}/`) && path.endsWith(".ts"))
        .flatMap(([path, text]) =>
          parse(path, text).statements.map((statement) => ({ path, text, statement })),
        );
    this.tracks.set(track, stubs);
    return stubs;
  }
}

export function declaredName(statement: TS.Node): string | undefined {
  const first = ts.isVariableStatement(statement) && statement.declarationList.declarations[0];
  return nameOf(first || statement);
}

function isEmpty(node: TS.Node): boolean {
  if (ts.isClassDeclaration(node)) {
    return !node.heritageClauses && node.members.every(ts.isSemicolonClassElement);
  }
  if (ts.isExportDeclaration(node) && node.exportClause && ts.isNamedExports(node.exportClause)) {
    return node.exportClause.elements.length === 0;
  }
  return ts.isEmptyStatement(node);
}
