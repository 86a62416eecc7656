import type { Graded } from "../types.js";

/** Writes one result as a whole document, ending in a line feed. */
export type Format = (graded: Graded) => string;

/** The formats by their `--reporter` name. Each is loaded when it is asked for. */
export const formats = {
  junit: async (): Promise<Format> => (await import("./junit.js")).junit,
  github: async (): Promise<Format> => (await import("./github.js")).github,
  markdown: async (): Promise<Format> => (await import("./markdown.js")).markdown,
  gradescope: async (): Promise<Format> => (await import("./gradescope.js")).gradescope,
};

export type FormatName = keyof typeof formats;
