import { oneLine } from "../../kit/text.js";
import { isCanvasHeader, peopleIn } from "../people/roster.js";
import { bare } from "../tables/headings.js";
import type { Row, Table } from "../tables/table.js";
import { pointsOutOf } from "./points.js";
import type { Worksheet } from "./types.js";

const ASSIGNMENT = /^(.+?) ?\((\d+)\)$/;

/** The export of a Canvas gradebook. Null if the table is none. */
export function canvasWorksheet(
  table: Table,
  wanted: string | undefined,
  courseTitle: string,
): Worksheet | null {
  const header = table.rows.find(isCanvasHeader);
  if (!header) return null;
  const column = assignmentColumn(table, header, wanted, courseTitle);
  const possible = table.rows.find(({ cells }) => cells.map(bare).includes("pointspossible"));
  return {
    platform: "Canvas",
    table,
    ...peopleIn(table, header, "Canvas"),
    column,
    heading: header.cells[column] ?? "",
    cellFor({ cells }, grade) {
      if (/^ex$/i.test(cells[column] ?? "")) return { reason: "excused in Canvas" };
      return { value: pointsOutOf(possible?.cells[column] ?? "", grade) };
    },
  };
}

function assignmentColumn(
  table: Table,
  header: Row,
  wanted: string | undefined,
  courseTitle: string,
): number {
  const columns = header.cells.map((heading, at) => {
    const [, title = heading, id] = ASSIGNMENT.exec(heading) ?? [];
    return { at, heading, title, id };
  });
  const assignments = columns.filter(({ id }) => id !== undefined);
  const sought = bare(wanted ?? courseTitle);
  const guesses = [
    columns.filter(({ heading, title, id }) => [bare(heading), bare(title), id].includes(sought)),
    assignments.filter(({ title }) => bare(title).includes(sought)),
    wanted === undefined ? assignments : [],
  ];
  const [only, other] = guesses.find((guess) => guess.length > 0) ?? [];
  if (only && !other) return only.at;
  if (assignments.length === 0) {
    throw table.refusal("It has no assignment. Publish one in Canvas, and export it again.");
  }
  const choices = assignments.map(({ heading }) => `\n  --column "${oneLine(heading)}"`).join("");
  throw table.refusal(`Say which assignment to fill in:${choices}`);
}
