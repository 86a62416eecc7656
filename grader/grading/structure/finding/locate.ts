import type { Exercise } from "../../../course/types.js";
import type { SourceFile } from "../../hand-in/types.js";
import { isTestFile } from "../../suite/student-tests.js";
import { isUnreadable, reachable, type Source } from "../compiler/compilation.js";
import { nameOf, topStatementOf } from "../compiler/nodes.js";
import { stemOf } from "../compiler/resolver.js";
import { type TS, ts } from "../compiler/typescript.js";
import type { Catalogue, Choice } from "./catalogue.js";
import { nearest, requiredNames } from "./names.js";
import type { Stubs } from "./stubs.js";

/** A declaration that is, or was probably meant as, what an exercise requires. */
export interface Part {
  name: string;
  home: Source;
  declaration: TS.Declaration;
  /** Undefined for a near miss. */
  choice?: Choice;
}

/** Where an exercise's work lies. */
export interface Located {
  exercise: Exercise;
  /** By required name. */
  parts: Map<string, Part>;
  /** The file that is named like its stub. */
  namesake: Source | undefined;
  /** The files that it owns, perhaps along with other exercises. */
  homes: Source[];
  started: boolean;
}

/** The files named like the stub, in any letter case or subfolder: the likeliest first. */
export function filesNamedLike<File extends SourceFile>(exercise: Exercise, files: File[]): File[] {
  const distance = ({ path }: File): number =>
    path === exercise.file ? 0 : path.split("/").length;
  return files
    .filter(({ track, path }) => track === exercise.track && stemOf(path) === stemOf(exercise.file))
    .sort((a, b) => distance(a) - distance(b));
}

export function locateExercises(catalogue: Catalogue, stubs: Stubs): Located[] {
  const { track } = catalogue;
  const located = track.exercises.map((exercise) => locate(exercise, catalogue, stubs));
  if (track.testsAreWork) adoptTestFiles(located, catalogue, stubs);
  for (const each of located) {
    const others = located.filter((other) => other !== each);
    const foreignParts = others.flatMap(({ parts }) => [...parts.values()]);
    const foreign = new Set(foreignParts.map(({ declaration }) => topStatementOf(declaration)));
    const isWholeFile = each.exercise.requires.some(({ kind }) => kind === "file");
    const holdsOwnWork = (home: Source): boolean => {
      const isShared = others.some(({ homes }) => homes.includes(home));
      if (isShared && !isWholeFile) return false;
      const own = home.ast.statements.filter((statement) => !foreign.has(statement));
      return (
        isUnreadable(home) || own.some((node) => stubs.isWork(track.id, node, each.exercise.file))
      );
    };
    each.started =
      [...each.parts.values()].some((part) => catalogue.isWork(part)) ||
      each.homes.some(holdsOwnWork);
  }
  adoptSkippedFile(located, catalogue);
  return located;
}

function locate(exercise: Exercise, catalogue: Catalogue, stubs: Stubs): Located {
  const named = filesNamedLike(exercise, catalogue.sources);
  const namesake =
    named.find((file) => file.skipped || stubs.holdsWork(exercise.track, file, exercise.file)) ??
    named[0];
  const names = requiredNames(exercise);
  const parts = new Map<string, Part>();
  for (const name of names) {
    const part = findPart(name, namesake, catalogue, stubs);
    if (part) parts.set(name, part);
  }
  const homes = [...parts.values()].map(({ home }) => home);
  const needsNamesake = parts.size < exercise.requires.length || namesake?.skipped;
  if (namesake && needsNamesake) homes.push(namesake);
  return { exercise, parts, namesake, homes: [...new Set(homes)], started: false };
}

/** A further file of tests belongs to each exercise whose given file it uses. */
function adoptTestFiles(located: Located[], { sources, track }: Catalogue, stubs: Stubs): void {
  const further = sources.filter(
    (source) => isTestFile(source.path) && !located.some(({ namesake }) => namesake === source),
  );
  for (const { exercise, homes } of located) {
    const given = stubs.stemsImportedBy(track.id, exercise.file);
    const usesGiven = (source: Source): boolean =>
      reachable([source]).some(({ path }) => given.includes(stemOf(path)));
    if (homes.length > 0) homes.push(...further.filter(usesGiven));
  }
}

/** What a skipped file holds is unknown, so it may be the first exercise that is missing. */
function adoptSkippedFile(located: Located[], catalogue: Catalogue): void {
  const orphan = catalogue.sources.find(
    (source) => source.skipped && !located.some(({ homes }) => homes.includes(source)),
  );
  const missing = located.find(({ homes }) => homes.length === 0);
  if (orphan && missing) Object.assign(missing, { homes: [orphan], started: true });
}

function findPart(
  name: string,
  namesake: Source | undefined,
  catalogue: Catalogue,
  stubs: Stubs,
): Part | undefined {
  const choice = catalogue.chosen.get(name);
  const exported = choice && { name, home: choice.home, declaration: choice.declaration, choice };
  if (exported && catalogue.isWork(exported)) return exported;

  const { track } = catalogue;
  const spokenFor = track.exercises.flatMap(requiredNames);
  const candidates = catalogue.sources
    .flatMap(declarationsIn)
    .filter(
      (part) =>
        part.name === name ||
        !(spokenFor.includes(part.name) || stubs.declaring(track.id, part.name)),
    )
    .filter((part) => !exported || catalogue.isWork(part))
    .sort((a, b) => Number(b.home === namesake) - Number(a.home === namesake));
  const isClass = ({ declaration }: Part): boolean => ts.isClassDeclaration(declaration);
  const plausible = candidates.filter((part) => part.home === namesake || isClass(part));
  const sameName =
    plausible.find((part) => part.name === name && part.declaration !== exported?.declaration) ??
    candidates.find((part) => part.name.toLowerCase() === name.toLowerCase() && isClass(part));
  if (exported) return sameName && isClass(sameName) ? sameName : exported;

  const classesAtHome = candidates.filter((part) => part.home === namesake && isClass(part));
  return (
    sameName ??
    nearest(name, plausible.filter(isClass), (part) => part.name) ??
    nearest(
      name,
      plausible.filter(({ declaration }) => !isPlainVariable(declaration)),
      (part) => part.name,
    ) ??
    (classesAtHome.length === 1 ? classesAtHome[0] : undefined)
  );
}

/** Classes at any depth, and what else is declared at the top of the file. */
export function declarationsIn(home: Source): Part[] {
  return home.nodes.flatMap((node) => {
    const atTop =
      ts.isFunctionDeclaration(node) ||
      ts.isInterfaceDeclaration(node) ||
      ts.isTypeAliasDeclaration(node)
        ? node.parent === home.ast
        : ts.isVariableDeclaration(node) && node.parent.parent.parent === home.ast;
    const name = atTop || ts.isClassDeclaration(node) ? nameOf(node) : undefined;
    return name ? [{ name, home, declaration: node as TS.Declaration }] : [];
  });
}

/** A variable such as `game` is no slip for the class `Game`. One that holds a function may be. */
function isPlainVariable(node: TS.Node): boolean {
  if (!ts.isVariableDeclaration(node)) return false;
  const value = node.initializer;
  return !value || !(ts.isFunctionLike(value) || ts.isClassExpression(value));
}
