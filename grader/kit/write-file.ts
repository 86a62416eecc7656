import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** Matches the name of a draft that a killed process left behind. */
export const DRAFT_NAME = /^\.dice-war-[0-9a-f-]{36}\.tmp$/;

/** Writes a file whole or not at all, making its folder if need be. */
export function writeWhole(file: string, content: string | Uint8Array, mode?: number): void {
  const folder = path.dirname(file);
  const draft = path.join(folder, `.dice-war-${randomUUID()}.tmp`);
  fs.mkdirSync(folder, { recursive: true });
  try {
    fs.writeFileSync(draft, content, { mode });
    fs.renameSync(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}
