// The package's entry: the compiled grader/index.ts.
import { pathToFileURL } from "node:url";
import { builtFile } from "./built.js";

/** @type {typeof import("../grader/index.js")} */
const compiled = await import(pathToFileURL(builtFile("index.js")).href);

/**
 * This assignment has `tsc` prove that the code keeps what the published types promise.
 * @type {typeof import("../grader/api/public.js")}
 */
const api = compiled;

export const { grade, createGrader, verifyClass } = api;
export const { UserError, UnreadableHandIn, GraderFault } = api;
export const { course, track, exercise, samples, aClass, aFunction, aType, theFile } = api;
