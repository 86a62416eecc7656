import type { Course } from "../../course/types.js";
import { isArchive } from "../../hand-in/inner-zips.js";
import { LIMITS } from "../../hand-in/limits.js";
import { commonFolder, inFolder, shown, shownList } from "../../hand-in/paths.js";
import { handInFromEntries } from "../../hand-in/read-hand-in.js";
import { type Entry, openZipEntry } from "../../hand-in/tree.js";
import type { HandIn } from "../../hand-in/types.js";
import { messageOf, UnreadableHandIn } from "../../kit/errors.js";
import type { Files } from "./items.js";
import { arrangeUploads } from "./loose-uploads.js";
import { naturally, withoutEnding } from "./names.js";
import type { Attempt, Submission, Upload } from "./types.js";
import { type Age, mayHoldCode, newestTime, type Version, versionsAmong } from "./versions.js";

export interface Failure {
  status: "unreadable" | "grader-fault";
  problem: string;
}

export interface ReadSubmission {
  /** The file or folder that counts, within what the teacher gave us. */
  source: string;
  content: HandIn | Failure;
  notes: string[];
  age: Age;
}

export function failureOf(error: unknown): Failure {
  const status = error instanceof UnreadableHandIn ? "unreadable" : "grader-fault";
  return { status, problem: messageOf(error) };
}

/** Reads the latest of a student's attempts that has any code. What goes wrong is in the answer. */
export async function readSubmission(
  submission: Submission,
  course: Course,
): Promise<ReadSubmission> {
  const { attempts, label } = submission;
  const notes = [...submission.notes];
  const age = { number: 0, modified: 0, edited: 0, name: `${label}.zip` };
  const attempt = attempts.length > 1 ? (attempts.find(hasCode) ?? attempts[0]) : attempts[0];
  const source = sourceOf(attempt);
  for (const other of attempts.filter((each) => each !== attempt)) {
    const reason =
      other.order > (attempt?.order ?? 0) ? "it has no code" : "a later attempt counts";
    notes.push(`Passed over ${shown(sourceOf(other))}: ${reason}.`);
  }
  try {
    const files = filesOf(attempt);
    age.modified = newestTime(files.entries);
    if (submission.account) {
      const arranged = await arrangeUploads(files.entries, course);
      files.entries = arranged.entries;
      notes.push(...arranged.notes);
    }
    const content = await readLatest(files, attempt?.uploads ?? [], course, notes);
    return { source, content, notes: [...notes, ...content.notes], age };
  } catch (error) {
    return { source, content: failureOf(error), notes, age };
  }
}

function hasCode(attempt: Attempt): boolean {
  try {
    return filesOf(attempt).entries.some(mayHoldCode);
  } catch {
    return true; // It may have, and an earlier attempt must not be graded in its place.
  }
}

function sourceOf(attempt: Attempt | undefined): string {
  const uploads = attempt?.uploads.toReversed() ?? [];
  const isWork = ({ item, name }: Upload): boolean => name !== item.name;
  const { item } =
    uploads.find(({ name }) => /\.zip$/i.test(name)) ?? uploads.find(isWork) ?? uploads[0] ?? {};
  return item?.source || (item?.name ?? "");
}

/** The files under the names that the student gave them, oldest upload first. */
function filesOf(attempt: Attempt | undefined): Files {
  const files: Files = { entries: [], notes: [] };
  const uploads = (attempt?.uploads ?? []).toSorted(
    (a, b) =>
      (a.order ?? 0) - (b.order ?? 0) || naturally(withoutEnding(a.name), withoutEnding(b.name)),
  );
  const taken = new Set<string>();
  for (const [at, { item, name }] of uploads.entries()) {
    const { entries, notes } = item.files();
    files.notes.push(...notes);
    for (const entry of entries) {
      const wanted = item.isFolder ? inFolder(name, entry.path) : name;
      const path = taken.has(wanted) ? wanted.replace(/(\.\w+)*$/, ` (${at})$&`) : wanted;
      taken.add(path);
      files.entries.push({ ...entry, path });
    }
  }
  return files;
}

/** Of several versions the latest counts. An older one adds the tracks that the latest lacks. */
async function readLatest(
  files: Files,
  uploads: readonly Upload[],
  course: Course,
  notes: string[],
): Promise<HandIn> {
  const numberOf = (path: string): number => uploads.find(({ name }) => name === path)?.order ?? 0;
  const [latest, ...older] = await versionsAmong(files.entries, numberOf);
  if (!latest) return readEntries(files, course);

  const papers = files.entries.filter((entry) => !mayHoldCode(entry));
  const read = (versions: Version[]): Promise<HandIn> => {
    const entries = [...versions.flatMap((version) => version.entries), ...papers];
    return readEntries({ entries, notes: files.notes }, course);
  };
  const used = [latest];
  try {
    let handIn = await read(used);
    for (const version of older.slice(0, LIMITS.innerZips)) {
      const both = await read([...used, version]).catch(() => handIn);
      if (!addsTracks(both, handIn)) continue;
      used.push(version);
      handIn = both;
    }
    return handIn;
  } finally {
    const counted = new Set(used.flatMap(({ entries }) => entries));
    const left = files.entries.filter((entry) => mayHoldCode(entry) && !counted.has(entry));
    if (left.length > 0) {
      const graded = shownList(used.map(({ name }) => name));
      notes.push(`Passed over ${shownList(placesOf(left))}: the latest work is ${graded}.`);
    }
  }
}

function addsTracks(more: HandIn, less: HandIn): boolean {
  const texts = new Set(more.files.map(({ text }) => text));
  const tracks = new Set(less.files.map(({ track }) => track));
  return (
    less.files.every(({ text }) => texts.has(text)) &&
    more.files.some(({ track }) => track !== null && !tracks.has(track))
  );
}

function placesOf(entries: Entry[]): string[] {
  const loose = entries.filter((entry) => !isArchive(entry)).map(({ path }) => path);
  const folder = loose.length > 0 ? [commonFolder(loose) || "the unpacked files"] : [];
  return [...entries.filter(isArchive).map(({ path }) => path), ...folder];
}

/** A lone ZIP is opened here, so that it is read just as `grade` would read it. */
async function readEntries({ entries, notes }: Files, course: Course): Promise<HandIn> {
  const [first, second] = entries;
  if (!first || second || !isArchive(first)) return handInFromEntries(entries, course, { notes });
  const tree = await openZipEntry(first);
  try {
    return await handInFromEntries(tree.entries, course, { notes: [...notes, ...tree.notes] });
  } finally {
    tree.close();
  }
}
