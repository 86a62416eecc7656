export type Paint = (text: string) => string;

/** Colours by meaning. The text must say the same without them. */
export type Palette = Record<"good" | "bad" | "note" | "link" | "faint" | "strong", Paint>;

export interface TextStyle {
  /** No line is wider than this many columns. */
  width: number;
  paint: Palette;
  marks: { passed: string; failed: string };
  /** Whether room is short, so that only the heart of a frame or a picture is drawn. */
  brief: boolean;
}

const same: Paint = (text) => text;

export const PLAIN: TextStyle = {
  width: 76,
  paint: { good: same, bad: same, note: same, link: same, faint: same, strong: same },
  marks: { passed: "✓", failed: "✗" },
  brief: false,
};
