// Follows a half-written exercise member by member. It never changes a check, a status or a score.

import type { Course, Exercise, Member } from "../course/types.js";
import { type FoundTodo, todosIn } from "../grading/hand-in/todos.js";
import type { HandIn, SourceFile } from "../grading/hand-in/types.js";
import { isPassed } from "../grading/result/status.js";
import type { Check, ExerciseResult, MemberResult, Result } from "../grading/result/types.js";
import type { Analysis, Compiled } from "../grading/structure/types.js";

/** The diagnoses that say no more than that something has not been written. */
const ABSENT = new Set([
  "export-missing",
  "class-not-abstract",
  "member-missing",
  "inherited-to-string",
  "constructor-missing",
  "storage-missing",
  "extends-missing",
  "implements-missing",
  "override-missing",
]);

interface HalfWritten {
  exercise: Exercise;
  checks: Check[];
  file: SourceFile | undefined;
  stub: string;
  /** False while the class lacks members. The suite's failures are then left out of `checks`. */
  isWhole: boolean;
  /** Runs one check of such a suite. */
  runAlone(id: string): Promise<Check | undefined>;
}

/** It is open if it is thrown, or no code has been written straight below it. */
type LeftTodo = FoundTodo & { isOpen: boolean };

type Followed = Pick<ExerciseResult, "members" | "memberCheck" | "todos">;

/** Adds to each failed exercise how far it has come, and the TODO that is next. */
export async function followHalfWritten(
  result: Result,
  { course, handIn, analysis }: { course: Course; handIn: HandIn; analysis: Analysis },
  runAlone: (exercise: string, check: string) => Promise<Check | undefined>,
): Promise<void> {
  for (const each of result.exercises.filter(({ status }) => status === "failed")) {
    const exercise = course.exercises.find(({ id }) => id === each.id);
    if (exercise === undefined) continue;
    const { place, halfWritten } = analysis.exercises[each.id] ?? {};
    const followed = await followMembers({
      exercise,
      checks: each.checks,
      file: handIn.files.find(({ path }) => path === place?.file),
      stub: course.stubs[exercise.file] ?? "",
      isWhole: !halfWritten,
      runAlone: (check) => runAlone(each.id, check),
    });
    Object.assign(each, followed);
  }
  // An import is written before the code that uses it.
  const underWay = result.exercises.flatMap(({ todos = [] }) => todos.map(({ file }) => file));
  result.advice = result.advice.filter(
    ({ id, file = "" }) => id !== "unused-import" || !underWay.includes(file),
  );
}

async function followMembers(work: HalfWritten): Promise<Followed> {
  const { exercise, checks, file, stub } = work;
  const first = checks.find(isFailed);
  if (first === undefined || first.kind === "compile" || file === undefined) return {};
  const todos = todosLeft(file, stub);
  const { members = [] } = exercise;
  const hasRun =
    work.isWhole && checks.some(({ kind, status }) => kind === "behaviour" && status !== "skipped");
  if (members.length === 0) return withTodos(todosBehind(first, todos));
  if (todos.length === 0 && !hasRun) return {};

  const results: MemberResult[] = [];
  let found: Followed | undefined;
  for (const member of members) {
    const mayRun = !hasRun && found === undefined;
    const own = await checksOf(member, work, mayRun);
    const failure = own.find(isFailed);
    let status: MemberResult["status"] = own.length > 0 && own.every(isPassed) ? "works" : "later";
    // With no TODO left, the exercise is no longer half written, and its first failure comes first.
    if (failure && found === undefined && (todos.length > 0 || failure === first)) {
      found = {
        ...(failure !== first && { memberCheck: failure }),
        ...withTodos(todosBehind(failure, todos, member, own)),
      };
      status = found.todos ? "next" : "failed";
    } else if (mayRun && status === "later" && isDeclared(member, checks)) {
      status = "written";
    }
    results.push({ name: member.name, status });
  }
  return { members: results, ...(found ?? withTodos(todosBehind(first, todos))) };
}

/** One member's check may fail for a slip in another. Where that is proven, the cross moves there. */
export function crossProvenMember(exercise: ExerciseResult, { exports }: Compiled): void {
  const { checks, members = [] } = exercise;
  const { file, line = 0 } = checks.find(({ proven }) => proven) ?? {};
  const [holder] = Object.values(exports)
    .flatMap((track) => Object.values(track))
    .flatMap((each) => Object.entries(each.members))
    .filter(([, place]) => place.file === file && place.line <= line)
    .sort(([, a], [, b]) => b.line - a.line);
  const guilty = members.find(({ name }) => name.replace("()", "") === holder?.[0]);
  const accused = members.find(({ status }) => status === "failed");
  if (guilty && accused && guilty !== accused)
    [accused.status, guilty.status] = ["later", "failed"];
}

/** A note of the student's own is no TODO of the course. One that has lost its last lines is. */
function todosLeft({ path, text }: SourceFile, stub: string): LeftTodo[] {
  const given = todosIn(path, stub);
  return todosIn(path, text).flatMap((todo) => {
    const original =
      given.find((each) => each.text === todo.text) ??
      given.find((each) => todo.number !== undefined && each.text.startsWith(`${todo.text} `));
    if (original === undefined && !todo.isThrown) return [];
    const isBare = todo.below === original?.below || /^(\}|\/\/\s*TODO\b|$)/.test(todo.below);
    return { ...todo, isOpen: todo.isThrown || isBare };
  });
}

async function checksOf(member: Member, work: HalfWritten, mayRun: boolean): Promise<Check[]> {
  const own = work.checks.filter(({ id }) => member.checks.includes(id));
  const helper = work.exercise.members?.find(({ name }) => name === member.checkedWith);
  if (!mayRun || !isDeclared(member, own) || (helper && !isDeclared(helper, work.checks)))
    return own;
  for (const [index, check] of own.entries()) {
    if (check.kind !== "behaviour" || isPassed(check)) continue;
    const alone = (await work.runAlone(check.id)) ?? check;
    own[index] = alone;
    if (!isPassed(alone)) break;
  }
  return own;
}

function isDeclared(member: Member, checks: Check[]): boolean {
  return checks.every(
    (check) => check.kind !== "structure" || !member.checks.includes(check.id) || isPassed(check),
  );
}

/** The TODOs that a check is waiting for. None if the student has tried, and made a mistake. */
function todosBehind(
  check: Check,
  all: LeftTodo[],
  member?: Member,
  own: Check[] = [],
): LeftTodo[] {
  const comments = all.filter(
    ({ isThrown, number = 0 }) => !isThrown && (member?.todos.includes(number) ?? true),
  );
  const open = comments.filter(({ isOpen }) => isOpen);
  const thrown = all.find(({ isThrown, text }) => isThrown && check.message?.includes(text));
  if (thrown) {
    const earlier = open.filter(({ number = Infinity }) => number < (thrown.number ?? 0));
    return [...earlier, thrown];
  }
  // A member that had to be declared, and now is, has been tried, even if its TODO was left.
  if (check.kind === "behaviour")
    return member && own.every(({ kind }) => kind === "behaviour") ? open : [];
  if (!isAbsence(check)) return [];
  const bodies = all.filter(
    ({ isThrown, number = 0 }) => isThrown && member?.todos.includes(number),
  );
  const left = [...open, ...bodies].sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  if (member) return left.length > 0 ? left : comments;
  const name = /`(\w+)/.exec(check.message ?? "")?.[1];
  const named = comments.filter(({ text }) => name !== undefined && text.includes(name));
  return [...named, ...open, ...comments].slice(0, 1);
}

function isAbsence({ diagnosis, picture }: Check): boolean {
  if (diagnosis) return ABSENT.has(diagnosis.id);
  return picture?.kind === "members" && picture.rows.find(({ ok }) => !ok)?.found === null;
}

function withTodos(todos: LeftTodo[]): Followed {
  if (todos.length === 0) return {};
  return { todos: todos.map(({ file, line, text }) => ({ file, line, text })) };
}

function isFailed({ status }: Check): boolean {
  return status === "failed";
}
