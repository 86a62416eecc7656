// What the real vitest's types allow must compile in the grader, or correct tests would fail.
import { fileURLToPath } from "node:url";
import { Project, ts } from "ts-morph";
import { expect, test } from "vitest";

const USE = `import * as vitest from "vitest";
declare const context: vitest.TestContext;
declare const options: vitest.TestOptions;
const { describe, expect, test, vi } = vitest;
export const things = {
  vitest, describe, test, context, options, expect,
  not: expect.not, assertion: expect(1), spy: vi.fn(), calls: vi.fn().mock,
};`;

/** For benchmarks, settings, reporters, runners and plugins. */
const NOT_FOR_TESTS = [
  /^_|bench|Runner(?!Test|Task$)|Artifact|Attachment|Collector|^Task(?!Meta)/i,
  /^(fn|withContext|inject|Experimental|EvaluatedModules|Snapshots)$/,
  /^(CancelReason|ImportDuration|RunMode)$/,
];
const at = (path) => fileURLToPath(new URL(path, import.meta.url));

function namesIn(declarations) {
  const project = new Project({
    compilerOptions: { strict: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler },
  });
  project.addSourceFilesAtPaths(declarations);
  const file = project.createSourceFile(at("use.ts"), USE);
  const things = file.getVariableDeclarationOrThrow("things");
  const members = things
    .getType()
    .getProperties()
    .flatMap((thing) =>
      thing
        .getTypeAtLocation(things)
        .getProperties()
        .map((member) => [thing.getName(), member.getName()]),
    );
  const module = file.getImportDeclarationOrThrow("vitest").getModuleSpecifier().getSymbol();
  const types = project
    .getTypeChecker()
    .getExportsOfModule(module)
    .filter((each) => {
      const [declaration] = (each.getAliasedSymbol() ?? each).getDeclarations();
      const path = declaration?.getSourceFile().getFilePath() ?? "";
      return /@vitest\/(expect|spy|runner)\/|vitest\.d\.ts$/.test(path);
    })
    .map((each) => ["type", each.getName()]);
  return [...members, ...types]
    .filter(([, name]) => !NOT_FOR_TESTS.some((pattern) => pattern.test(name)))
    .map((each) => each.join("."));
}

test("the course declares every name that vitest has for tests", { timeout: 60_000 }, () => {
  const real = namesIn([]);
  const ours = new Set(namesIn([at("../environment/vitest.d.ts").replaceAll("\\", "/")]));
  expect(real).toContain("assertion.within");
  expect(real).not.toContain("type.ChaiWord");
  expect(ours).toContain("type.ChaiWord");
  expect(real.filter((name) => !ours.has(name))).toEqual([]);
});
