import { type Format, formats } from "../../report/formats/index.js";
import { directionsFor } from "../desk.js";
import type { GradeRequest } from "./request.js";

/** Loads the one format that was asked for. */
export async function loadReporter(request: GradeRequest, jsonIndent = 2): Promise<Format> {
  const { reporter, desk, gradeArguments, all } = request;
  if (reporter === "json") return ({ result }) => `${JSON.stringify(result, null, jsonIndent)}\n`;
  if (reporter !== "terminal") return formats[reporter]();

  const { displayOf, renderReport } = await import("../../report/terminal/index.js");
  const options = { ...displayOf(process.stdout), ...directionsFor(desk), gradeArguments, all };
  return (graded) => renderReport(graded, options);
}
