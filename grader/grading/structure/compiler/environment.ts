import type { Course } from "../../../course/types.js";
import { GraderFault } from "../../../util/errors.js";
import { type Library, mayUseTypedArrays, readLibrary } from "./library.js";
import { nodesIn } from "./nodes.js";
import { bind, parse, type TS, ts } from "./typescript.js";

/** What every hand-in is compiled against. Each file is parsed and bound once, when first needed. */
export class Environment {
  readonly options: TS.CompilerOptions;
  /** Every package that some track may import. */
  readonly packages: ReadonlySet<string>;
  private readonly libraryNames: string[];
  private library: Library | undefined;
  private readonly parsed = new Map<string, TS.SourceFile>();

  constructor(private readonly course: Course) {
    const { lib = ["lib.es2023.d.ts"], ...options } = readOptions(course);
    this.libraryNames = lib;
    this.packages = new Set(course.tracks.flatMap((track) => track.packages));
    this.options = {
      ...options,
      module: ts.ModuleKind.ESNext,
      target: ts.ScriptTarget.ES2023,
      types: [],
      noLib: true,
      skipLibCheck: true,
      noEmit: false,
      sourceMap: true,
      removeComments: true,
      newLine: ts.NewLineKind.LineFeed,
      suppressOutputPathCheck: true,
    };
  }

  /** The standard library, the globals, and the declarations of the packages that are imported. */
  filesFor(texts: string[], packages: ReadonlySet<string>): TS.SourceFile[] {
    const declarations = Object.entries(this.course.environment).filter(([name]) => {
      const subject = name.replace(/\.d\.ts$/, "");
      return subject !== name && (packages.has(subject) || !this.packages.has(subject));
    });
    this.library ??= readLibrary(this.libraryNames);
    const { common, typedArrays } = this.library;
    const all = [...texts, ...declarations.map(([, text]) => text)];
    return [
      this.file("lib.d.ts", common),
      ...(all.some(mayUseTypedArrays) ? [this.file("lib.typed-arrays.d.ts", typedArrays)] : []),
      ...declarations.map(([name, text]) => this.file(`environment/${name}`, text)),
    ];
  }

  /** Whether a package's declaration has an interface of this name. */
  hasInterface(packageName: string, name: string): boolean {
    const file = `${packageName}.d.ts`;
    return nodesIn(this.file(`environment/${file}`, this.course.environment[file] ?? "")).some(
      (node) => ts.isInterfaceDeclaration(node) && node.name.text === name,
    );
  }

  private file(name: string, text: string): TS.SourceFile {
    const file = this.parsed.get(name) ?? bind(parse(`/kit/${name}`, text), this.options);
    this.parsed.set(name, file);
    return file;
  }
}

function readOptions(course: Course): TS.CompilerOptions {
  const name = "exercises/environment/tsconfig.json";
  const { config, error } = ts.parseConfigFileTextToJson(
    name,
    course.environment["tsconfig.json"] ?? "",
  );
  const { options, errors } = ts.convertCompilerOptionsFromJson(config?.compilerOptions, "/");
  const problem = error ?? errors[0];
  if (problem || !config?.compilerOptions) {
    const reason = ts.flattenDiagnosticMessageText(problem?.messageText, " ");
    throw new GraderFault(`${name} cannot be used. ${reason || "It has no compilerOptions."}`);
  }
  return options;
}
