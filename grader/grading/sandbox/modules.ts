import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { digest } from "../../util/digest.js";
import type { Place } from "../result/types.js";
import type { CompiledModule } from "../structure/types.js";
import { PACKAGES_KEY, TEST_RUNNER } from "./protocol.js";

/** The names that each package in the sandbox exports. */
const PACKAGE_EXPORTS: Record<string, string[]> = {
  "pcg-random": ["default"],
  vitest: [
    ...["describe", "suite", "test", "it", "onTestFailed", "onTestFinished"],
    ...["beforeAll", "afterAll", "aroundAll", "beforeEach", "afterEach", "aroundEach"],
    ...["expect", "createExpect", "assert", "chai", "should", "vi", "vitest"],
    ...["expectTypeOf", "assertType"],
  ],
  [TEST_RUNNER]: ["runFile"],
};

/** Characters. The files of a larger hand-in are parsed when a test needs them. */
const MOST_PARSED_AHEAD = 100_000;

const FRAME = /^\s*at (?:(.*) \()?student-(\d+):(\d+):(\d+)/gm;

export interface Frame extends Place {
  /** The function's name, if it has one. */
  name: string;
}

/** The path that a file has as the student's code sees it. */
export function pathInSandbox(file: string): string {
  return `/hand-in/${file}`;
}

/** A hand-in's compiled files. In the sandbox they go by number, so no file name can confuse a stack. */
export class Modules {
  /** The same for the same code. Undefined if it is not worth parsing ahead. */
  readonly key: string | undefined;
  private readonly files: string[];

  constructor(private readonly modules: Record<string, CompiledModule>) {
    this.files = Object.keys(modules);
    const all = JSON.stringify(
      Object.entries(modules).map(([file, { code, imports }]) => [file, code, imports]),
    );
    if (all.length <= MOST_PARSED_AHEAD) this.key = digest(all);
  }

  /** A module that imports every one. */
  importAll(): string {
    return this.files.map((file) => `import "${this.nameOf(file)}";`).join("\n");
  }

  nameOf(file: string): string {
    const index = this.files.indexOf(file);
    return index === -1 ? file : `student-${index}`;
  }

  resolve(importer: string, specifier: string): string {
    const imports = this.moduleNamed(importer)?.imports;
    if (imports === undefined) return specifier;
    const target = Object.hasOwn(imports, specifier) ? imports[specifier] : undefined;
    return target === undefined ? `${specifier} ` : this.nameOf(target);
  }

  source(name: string): string {
    if (Object.hasOwn(PACKAGE_EXPORTS, name)) return packageSource(name);
    const code = this.moduleNamed(name)?.code;
    if (code === undefined) {
      return `throw new Error(${JSON.stringify(`${name.trim()} cannot be imported.`)});`;
    }
    if (!code.includes("import.meta")) return code;
    const url = `file://${pathInSandbox(this.fileNamed(name) ?? "")}`;
    return `import.meta.url = ${JSON.stringify(url)}; ${code}`;
  }

  /** The student's own lines in a stack, innermost first. */
  framesIn(stack: string): Frame[] {
    const frames: Frame[] = [];
    const maps = new Map<string, TraceMap>();
    for (const [, name = "", index, line, column] of stack.matchAll(FRAME)) {
      const file = this.files[Number(index)] ?? "";
      const module = this.modules[file];
      if (module === undefined || Number(line) < 1) continue;
      const map = maps.get(file) ?? new TraceMap(module.map);
      maps.set(file, map);
      const position = { line: Number(line), column: Math.max(0, Number(column) - 1) };
      const original = originalPositionFor(map, position).line;
      if (original !== null) frames.push({ file, line: original, name });
    }
    return frames;
  }

  /** Reads a loop counter's key, `file:line:column`. */
  loopPlace(key: string): Place | undefined {
    const [, file = "", line] = /^(.*):([1-9]\d{0,6}):\d+[ a-z]*$/s.exec(key) ?? [];
    return this.files.includes(file) ? { file, line: Number(line) } : undefined;
  }

  private fileNamed(name: string): string | undefined {
    return this.files[Number(/^student-(\d+)$/.exec(name)?.[1])];
  }

  private moduleNamed(name: string): CompiledModule | undefined {
    const file = this.fileNamed(name);
    return file === undefined ? undefined : this.modules[file];
  }
}

function packageSource(name: string): string {
  const exports = `globalThis[Symbol.for("${PACKAGES_KEY}")]["${name}"]`;
  return [
    `if (!${exports}) throw new Error("Only tests can import ${name}.");`,
    ...(PACKAGE_EXPORTS[name] ?? []).map(
      (key) => `const _${key} = ${exports}.${key}; export { _${key} as ${key} };`,
    ),
  ].join("\n");
}
