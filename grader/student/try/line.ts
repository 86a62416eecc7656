// Turns what is typed at the prompt into a script whose variables outlive it.
import { forSandbox } from "../../grading/structure/compiler/emit.js";
import { internalsOf, type TS, ts } from "../../grading/structure/compiler/typescript.js";
import { exposePrivates } from "./privates.js";

/** The compiler's codes for a template and a comment without an end. */
const OPEN_ENDED = [1160, 1010];

export interface Line {
  /** The TypeScript, with a lone object literal in parentheses. */
  text: string;
  syntax: "sound" | "unfinished" | "broken";
  /** An expression that gives a promise of a list, which holds the line's value if it has one. */
  script: string;
  declared: string[];
  /** Whether it ends in something that is done for its effect, so that `undefined` is no news. */
  endsInAction: boolean;
}

export function readLine(typed: string): Line {
  const isLiteral = /^\s*\{.*\}\s*$/s.test(typed) && errorsIn(`(${typed})`).length === 0;
  const text = isLiteral ? `(${typed})` : typed;
  const [error] = errorsIn(text);
  if (error !== undefined) {
    const isOpen = OPEN_ENDED.includes(error.code) || !errorsIn(`${text}\n`).some(isBefore(text));
    const syntax = isOpen ? "unfinished" : "broken";
    return { text, syntax, script: "", declared: [], endsInAction: false };
  }
  const { outputText } = ts.transpileModule(text, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      moduleDetection: ts.ModuleDetectionKind.Force,
      verbatimModuleSyntax: true,
    },
    transformers: { before: forSandbox("") },
  });
  const statements = parse(exposePrivates(outputText), "line.js").statements.filter(
    (statement) => !ts.isExportDeclaration(statement),
  );
  const typedLast = parse(text, "line.ts").statements.at(-1);
  const last = typedLast && ts.isExpressionStatement(typedLast) ? statements.at(-1) : undefined;
  const body = statements.map((statement) =>
    statement === last && ts.isExpressionStatement(statement)
      ? `return [(${statement.expression.getText()})];`
      : [plainCode(statement), ...namesIn(statement).map(publish)].join("\n"),
  );
  return {
    text,
    syntax: "sound",
    script: `(async () => { "use strict";\n${body.join("\n")}\nreturn []; })()`,
    declared: statements.flatMap(namesIn),
    endsInAction: !/^[\p{L}\d_$.[\]\s;]+$/u.test(typedLast?.getText() ?? ""),
  };
}

function parse(text: string, name: string): TS.SourceFile {
  return ts.createSourceFile(name, text, ts.ScriptTarget.ES2023, true);
}

function errorsIn(text: string): TS.Diagnostic[] {
  return internalsOf(parse(text, "line.ts")).parseDiagnostics;
}

/** An error at the very end only says that more is to come. */
function isBefore(text: string): (error: TS.Diagnostic) => boolean {
  return ({ start = 0, code }) => start < text.trimEnd().length || code === 1002;
}

/** Later lines reach the variable itself, so a `const` stays one and a closure sees each change. */
function publish(name: string): string {
  const access = `get: () => ${name}, set: (__value) => { ${name} = __value; }`;
  return `;__publish("${name}", { ${access}, configurable: true });`;
}

/** The student's own exports are there already, so only the import of a package has work to do. */
function plainCode(statement: TS.Statement): string {
  if (!ts.isImportDeclaration(statement))
    return statement.getText().replace(/^export (default )?/, "");
  const { importClause: clause, moduleSpecifier: from } = statement;
  const bindings = clause?.namedBindings;
  if (isRelative(statement)) return "";
  const declare = (pattern: string): string =>
    `const ${pattern} = await import(${from.getText()});`;
  return [
    clause?.name && declare(`{ default: ${clause.name.text} }`),
    bindings && declare(bindings.getText().replace("* as ", "").replaceAll(" as ", ": ")),
  ].join("");
}

function isRelative({ moduleSpecifier }: TS.ImportDeclaration): boolean {
  return /^.\./.test(moduleSpecifier.getText());
}

function namesIn(node: TS.Node): string[] {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(namesIn);
  if (ts.isImportDeclaration(node)) {
    const clause = isRelative(node) ? undefined : node.importClause;
    return [clause?.name, clause?.namedBindings].flatMap((part) => (part ? namesIn(part) : []));
  }
  if (ts.isIdentifier(node)) return [node.text];
  if (
    ts.isObjectBindingPattern(node) ||
    ts.isArrayBindingPattern(node) ||
    ts.isNamedImports(node)
  ) {
    return [...node.elements].flatMap(namesIn);
  }
  const { name } = node as { name?: TS.Node };
  return name === undefined ? [] : namesIn(name);
}
