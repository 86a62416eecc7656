import { posix } from "node:path";
import type { Course } from "../course/types.js";
import type { HandIn, SourceFile } from "../hand-in/types.js";

/**
 * Where tests are the work, what they test is the course's. So a student's copy of it may be
 * changed, broken or missing: the hand-in is compiled with the file as it was given.
 */
export function withGivenFiles(handIn: HandIn, course: Course): HandIn {
  let { files } = handIn;
  for (const { id, exercises } of course.tracks.filter(({ testsAreWork }) => testsAreWork)) {
    const neighbour = files.find(({ path }) => exercises.some(({ file }) => file === path));
    for (const [path, text] of Object.entries(course.stubs)) {
      if (!path.startsWith(`${id}/`) || exercises.some(({ file }) => file === path)) continue;
      const isCopy = (file: SourceFile): boolean =>
        file.track === id && posix.basename(file.path).toLowerCase() === posix.basename(path);
      if (files.some(isCopy))
        files = files.map((file) => (isCopy(file) ? { ...file, text } : file));
      else if (neighbour !== undefined) {
        const origin = posix.join(
          neighbour.origin,
          posix.relative(`/${neighbour.path}`, `/${path}`),
        );
        files = [...files, { path, origin, track: id, text }];
      }
    }
  }
  return { ...handIn, files };
}
