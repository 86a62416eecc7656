import { create } from "xmlbuilder2";

const CELL = { width: 9, height: 20 };
const MARGIN = 18;
const FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const BACKGROUND = "#171a21";
const COLOURS: Record<string, string> = {
  31: "#ff7b72",
  32: "#63d08a",
  33: "#e9c46a",
  36: "#6cc7e6",
  39: "#e4e8ee",
};
/** Characters that a terminal draws from edge to edge of their cell, which a font may not. */
const BLOCKS: Record<string, { height: number; opacity: number }> = {
  "█": { height: 14, opacity: 1 },
  "░": { height: 14, opacity: 0.25 },
  "─": { height: 1, opacity: 1 },
};

/** Neighbouring characters that look alike. */
interface Run {
  text: string;
  column: number;
  fill: string | undefined;
  isBold: boolean;
  isFaint: boolean;
}

/** Draws the rows of a terminal, with their colour codes, as an SVG. */
export function terminalSvg(rows: string[], columns: number, title: string): string {
  const width = columns * CELL.width + 2 * MARGIN;
  const height = rows.length * CELL.height + 2 * MARGIN;
  const viewBox = `0 0 ${width} ${height}`;
  const svg = create().ele("http://www.w3.org/2000/svg", "svg", {
    width,
    height,
    viewBox,
    role: "img",
    "font-family": FONTS,
    "font-size": 15,
  });
  svg.ele("title").txt(title);
  svg.ele("rect", { width, height, rx: 8, fill: BACKGROUND });

  for (const [row, line] of rows.entries()) {
    for (const { text, column, fill, isBold, isFaint } of runsOf(line)) {
      const [x, middle] = [MARGIN + column * CELL.width, MARGIN + (row + 0.5) * CELL.height];
      const [length, opacity] = [text.length * CELL.width, isFaint ? 0.62 : 1];
      const block = BLOCKS[text.charAt(0)];
      if (block === undefined) {
        const weight = isBold ? { "font-weight": "bold" } : {};
        svg
          .ele("text", { x, y: middle + 5, textLength: length, fill, opacity, ...weight })
          .txt(text);
      } else {
        const box = { x, y: middle - block.height / 2, width: length, height: block.height };
        svg.ele("rect", { ...box, fill, opacity: opacity * block.opacity });
      }
    }
  }
  return `${svg.end({ prettyPrint: true, headless: true })}\n`;
}

function runsOf(line: string): Run[] {
  const runs: Run[] = [];
  const look = { fill: COLOURS[39], isBold: false, isFaint: false };
  let column = 0;
  for (const [index, part] of line.split("\x1b[").entries()) {
    const code = index === 0 ? "" : part.slice(0, part.indexOf("m"));
    const text = index === 0 ? part : part.slice(code.length + 1);
    look.fill = COLOURS[code] ?? look.fill;
    look.isBold = code === "1" || (look.isBold && code !== "22");
    look.isFaint = code === "2" || (look.isFaint && code !== "22");
    // SVG folds spaces together, so a run ends at a wider gap.
    for (const match of text.matchAll(/([█░─])\1*|[^█░─ ]+(?: [^█░─ ]+)*/g)) {
      runs.push({ ...look, text: match[0], column: column + match.index });
    }
    column += text.length;
  }
  return runs;
}
