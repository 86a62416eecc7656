export interface SourceFile {
  /**
   * The name used in results, with forward slashes: `<track>/<path within the track>`. A helper
   * file outside every track is named from the tracks' parent folder.
   */
  path: string;
  /** Where the file lies within the folder or ZIP, with forward slashes. Imports resolve on this. */
  origin: string;
  /** The track whose folder holds the file, or null for a helper file outside them all. */
  track: string | null;
  /** Decoded, without a BOM, with line feeds alone. */
  text: string;
}

/** A student's work in memory. Plain data: it is sent between processes. */
export interface HandIn {
  /** TypeScript sources, sorted by path. */
  files: SourceFile[];
  /** The text of `readme.txt`, or null. */
  readme: string | null;
  /** SHA-256, in hex, of the files' paths and texts: the same however they were packed. */
  fingerprint: string;
  /** What was passed over that a reader might miss, such as a symbolic link. One sentence each. */
  notes: string[];
}

/** What must be known of a course to find its tracks in a hand-in. A `Course` is one. */
export interface Layout {
  tracks: readonly { id: string; testsAreWork: boolean }[];
  /** The track that files with no track folder belong to. */
  looseFilesTrack: string;
}
