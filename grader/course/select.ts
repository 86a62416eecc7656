import { UserError } from "../kit/errors.js";
import { oneLine } from "../kit/text.js";
import type { Course, Exercise } from "./types.js";

/** The exercises that ids of tracks and exercises stand for, in the course's order. */
export function selectExercises(course: Course, ids: readonly string[]): Exercise[] {
  const chosen = new Set(ids.flatMap((id) => exercisesNamed(course, id)));
  return course.exercises.filter((exercise) => chosen.has(exercise));
}

/** The exercises, and all that they build on, in the course's order. */
export function withFoundations(course: Course, exercises: readonly Exercise[]): Exercise[] {
  const needed = new Set(exercises.map(({ id }) => id));
  for (const exercise of course.exercises.toReversed()) {
    if (needed.has(exercise.id)) for (const id of exercise.buildsOn) needed.add(id);
  }
  return course.exercises.filter(({ id }) => needed.has(id));
}

function exercisesNamed(course: Course, typed: string): Exercise[] {
  const id = typed
    .trim()
    .toLowerCase()
    .replaceAll("\\", "/")
    .replace(/\/$|\.ts$/, "");
  const exact = course.exercises.filter((exercise) => exercise.id === id || exercise.track === id);
  if (exact.length > 0) return exact;

  const byName = course.exercises.filter((exercise) => exercise.id.endsWith(`/${id}`));
  if (byName.length === 1) return byName;
  if (byName.length > 1) {
    throw new UserError(`Which "${id}"? Say ${byName.map((each) => each.id).join(" or ")}.`);
  }
  const list = course.tracks.map((track) => track.exercises.map((each) => each.id).join(", "));
  throw new UserError(
    `There is no track or exercise called "${oneLine(typed)}". Choose from:\n  ${list.join("\n  ")}`,
  );
}
