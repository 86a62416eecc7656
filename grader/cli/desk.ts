import path from "node:path";
import type { Desk } from "../student/desk.js";
import { commandLine, userFolder, workingCopy } from "./context.js";

export function userDesk(): Desk {
  const kit = workingCopy();
  const standsInIt = path.join(process.cwd(), path.sep).startsWith(path.join(kit, path.sep));
  return {
    folder: userFolder(),
    workingCopy: kit,
    stateFolder: standsInIt ? path.join(kit, ".dice-war") : null,
    commandLine,
  };
}
