// The first pass over a class: who handed in what. Little of their code stays in memory.
import type { Course } from "../course/types.js";
import { shown } from "../hand-in/paths.js";
import { identityIn } from "../hand-in/readme.js";
import type { HandIn } from "../hand-in/types.js";
import { GraderFault } from "../kit/errors.js";
import { withoutAttemptMark, withoutTask } from "./intake/names.js";
import { type Failure, readSubmission } from "./intake/read-submission.js";
import type { Submission } from "./intake/types.js";
import { type Age, latestFirst } from "./intake/versions.js";
import { plainWords } from "./people/names.js";
import type { Clues } from "./people/types.js";
import { contentKey } from "./result-cache.js";

/** How many characters of code may wait in memory. The rest is read again when its turn comes. */
const HELD_CHARACTERS = 4_000_000;

export interface Work {
  /** Its `contentKey`. */
  key: string;
  fingerprint: string;
  load(): Promise<HandIn>;
}

export interface Surveyed extends Clues {
  id: string;
  source: string;
  content: Work | Failure;
  notes: string[];
  age: Age;
}

export class Survey {
  private readonly found: Surveyed[] = [];
  private held = 0;

  constructor(private readonly course: Course) {}

  async add(submission: Submission): Promise<Surveyed> {
    const { id, account, label } = submission;
    const { content, ...read } = await readSubmission(submission, this.course);
    const isRead = "files" in content;
    const titles = this.course.tracks.map(({ title }) => title);
    const typed = identityIn(isRead ? content.readme : null, [this.course.title, ...titles]);
    const surveyed = {
      ...read,
      id,
      account,
      label: account ? label : withoutTask(withoutAttemptMark(label), this.course.title),
      typed,
      content: isRead ? this.workOf(content, submission) : content,
    };
    this.found.push(surveyed);
    return surveyed;
  }

  /** One for each student: of a student's several files in a plain folder, the latest. */
  students(): Surveyed[] {
    const authors = new Map<string, Surveyed[]>();
    for (const each of this.found) {
      const author = authorOf(each);
      authors.set(author, [...(authors.get(author) ?? []), each]);
    }
    return [...authors.values()].flatMap((attempts) => {
      const [latest, ...earlier] = attempts.sort((a, b) => latestFirst(a.age, b.age));
      if (!latest) return [];
      const notes = earlier.map(
        ({ source }) => `Passed over ${shown(source)}: a later attempt counts.`,
      );
      return [{ ...latest, notes: [...notes, ...latest.notes] }];
    });
  }

  private workOf(handIn: HandIn, submission: Submission): Work {
    const key = contentKey(handIn);
    this.held += handIn.files.reduce(
      (sum, { text }) => sum + text.length,
      handIn.readme?.length ?? 0,
    );
    const load = loader(this.held <= HELD_CHARACTERS ? handIn : null, key, submission, this.course);
    return { key, fingerprint: handIn.fingerprint, load };
  }
}

function loader(
  held: HandIn | null,
  key: string,
  submission: Submission,
  course: Course,
): Work["load"] {
  return async () => {
    const content = held ?? (await readSubmission(submission, course)).content;
    if ("files" in content && (held || contentKey(content) === key)) return content;
    throw new GraderFault("The hand-in changed while the class was being verified.");
  };
}

/**
 * Outside a platform, two hand-ins are one student's only if both the readme's email and the
 * files' names say so. Either alone may be a namesake, or a readme that was copied from a friend.
 */
function authorOf({ id, account, label, typed }: Surveyed): string {
  if (account || !typed.email) return `alone ${id}`;
  const words = plainWords(label);
  const name = plainWords(typed.name ?? "");
  const rest = words.filter((word) => !name.includes(word));
  // What follows the name may be a date or a count, but a student number is someone else's.
  const isNamed =
    name.length > 0 &&
    name.every((word) => words.includes(word)) &&
    rest.every(
      (word) => /^(\p{L}+|[1-9]|20\d\d)$/u.test(word) || rest.some((each) => /^20\d\d$/.test(each)),
    );
  return `${typed.email.toLowerCase()} ${(isNamed ? name : words).join(" ")}`;
}
