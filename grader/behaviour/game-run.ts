import { prepare } from "../course/bundle.js";
import type { Course, Track } from "../course/types.js";
import { Meter } from "../sandbox/meter.js";
import type { Compiled } from "../structure/types.js";
import type { Table } from "../suite/index.js";
import * as suiteApi from "../suite/index.js";
import { setStage } from "../suite/stage.js";
import { type Account, accountOf } from "./mishaps.js";
import { MissingExport, SandboxStage, type StageSettings } from "./sandbox-stage.js";

/** The processor time that a whole game may take. */
const SECONDS = 10;

export interface GameSettings extends Pick<StageSettings, "program" | "live"> {
  compiled: Compiled;
  seed: number;
  table: Table;
  onTick(): void;
}

/** Plays a track's `play.ts` on the student's code in the sandbox. Gives what went wrong, if anything. */
export async function runGame(
  course: Course,
  track: Track,
  settings: GameSettings,
): Promise<Account | undefined> {
  const { table, seed, onTick, ...shared } = settings;
  const stage = new SandboxStage({
    ...shared,
    track,
    seed: String(seed),
    meter: new Meter(SECONDS, onTick),
  });
  setStage(stage);
  const define = prepare(course.scripts[track.id] ?? "", track.id, { "dice-war/suite": suiteApi });
  const game = define() as (table: Table) => Promise<void>;
  try {
    await stage.startTest("play");
    await game(table);
    return stage.halted && accountOf(stage.halted, undefined);
  } catch (error) {
    if (error instanceof MissingExport) return { message: error.message };
    const mishap = stage.mishapBehind(error);
    if (mishap === undefined) throw error;
    return accountOf(mishap, undefined);
  }
}
