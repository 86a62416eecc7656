#!/usr/bin/env node
import { pathToFileURL } from "node:url";
import { builtFile, SetupError } from "./built.js";

try {
  await import(pathToFileURL(builtFile("cli/main.js")).href);
} catch (error) {
  const missing =
    error instanceof Error && "code" in error && error.code === "ERR_MODULE_NOT_FOUND";
  const reason = error instanceof Error ? error.message : String(error);
  if (error instanceof SetupError) console.error(reason);
  else if (missing) console.error("A package is missing. Run this in the kit's folder: npm ci");
  else console.error(`The grader could not start: ${reason}`);
  process.exitCode = 3;
}
