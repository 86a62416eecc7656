import { hookErrors } from "../error-hooks.js";
import { keepLoopBindings } from "../loop-bindings.js";
import { countLoops } from "../loop-counters.js";
import type { CompiledModule } from "../types.js";
import type { Source } from "./compilation.js";
import { nodesIn } from "./nodes.js";
import { isJson } from "./resolver.js";
import { keepClassNames, type TS, ts } from "./typescript.js";

export interface Emitted {
  module: CompiledModule;
  /** The specifiers that are left once those of types alone are gone. */
  loads: Set<string>;
  /** The names in those imports. */
  names: Set<string>;
}

/** What all student code goes through before it runs, from a file or from the prompt. */
export function forSandbox(path: string): TS.TransformerFactory<TS.SourceFile>[] {
  return [keepClassNames, countLoops(ts, path), keepLoopBindings(ts), hookErrors(ts)];
}

export function emit(program: TS.Program, source: Source): Emitted {
  const module: CompiledModule = { code: "", map: "", imports: importTable(source) };
  const loads = new Set<string>();
  const names = new Set<string>();
  if (isJson(source)) return { module: jsonModule(source), loads, names };
  const noteImports = (file: TS.SourceFile): TS.SourceFile => {
    for (const node of file.statements) {
      const name = (node as Partial<TS.ImportDeclaration>).moduleSpecifier;
      if (!name || !ts.isStringLiteral(name)) continue;
      loads.add(name.text);
      for (const { text } of nodesIn(node).filter(ts.isIdentifier)) names.add(text);
    }
    return ts.factory.updateSourceFile(file, file.statements.map(withoutAttributes));
  };
  const write = (name: string, text: string): void => {
    if (name.endsWith(".map")) module.map = text;
    else module.code = text.replace(/\/\/# sourceMappingURL=.*$/, "");
  };
  program.emit(source.ast, write, undefined, false, {
    before: forSandbox(source.path),
    after: [() => noteImports],
  });
  return { module, loads, names };
}

/** The sandbox gets JSON as a module like any other, so `with { type: "json" }` has no more to say. */
function withoutAttributes(node: TS.Statement): TS.Statement {
  const { factory } = ts;
  if (ts.isImportDeclaration(node) && node.attributes) {
    const { modifiers, importClause, moduleSpecifier } = node;
    return factory.updateImportDeclaration(
      node,
      modifiers,
      importClause,
      moduleSpecifier,
      undefined,
    );
  }
  if (!ts.isExportDeclaration(node) || !node.attributes) return node;
  const { modifiers, isTypeOnly, exportClause, moduleSpecifier: from } = node;
  return factory.updateExportDeclaration(
    node,
    modifiers,
    isTypeOnly,
    exportClause,
    from,
    undefined,
  );
}

/** As under tsx: the value is the default export, and an object's keys are exports too. */
function jsonModule({ ast, path, text }: Source): CompiledModule {
  const value = ast.statements.find(ts.isExpressionStatement)?.expression;
  const keys = (value && ts.isObjectLiteralExpression(value) ? value.properties : [])
    .flatMap(({ name }) => (name && ts.isStringLiteral(name) ? name.text : []))
    .filter((key) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(key) && key !== "default");
  const code = [
    `const data = JSON.parse(${JSON.stringify(text)}); export default data;`,
    ...[...new Set(keys)].map((key, n) => `const $${n} = data.${key}; export { $${n} as ${key} };`),
  ].join(" ");
  const map = JSON.stringify({ version: 3, sources: [path], names: [], mappings: "AAAA" });
  return { code, map, imports: {} };
}

function importTable(source: Source): Record<string, string> {
  return Object.fromEntries(
    source.links.flatMap((link) => {
      const target = link.target?.path ?? link.package;
      return target === undefined || link.form === "path" ? [] : [[link.specifier, target]];
    }),
  );
}
