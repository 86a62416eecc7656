import { Machine } from "./machine.js";
import type { Modules } from "./modules.js";

/** What each kind of machine runs when it is made, and need never run again. */
const SCRIPTS = {
  bare: ["sandbox/guest/main.script.js"],
  vitest: ["sandbox/guest/main.script.js", "sandbox/guest/vitest/main.script.js"],
};

const machines = new Map<keyof typeof SCRIPTS, Machine>();

/** One machine of each kind serves the whole process. It is rewound for each run, and replaced when worn. */
export async function rewoundMachine(
  modules: Modules,
  kind: keyof typeof SCRIPTS = "bare",
): Promise<Machine> {
  const known = machines.get(kind);
  if (known?.rewind(modules) === true) return known;
  const machine = await Machine.create(SCRIPTS[kind]);
  machines.set(kind, machine);
  if (machine.rewind(modules)) return machine;
  // Parsing ahead has worn out a new machine.
  modules.key = undefined;
  return rewoundMachine(modules, kind);
}
