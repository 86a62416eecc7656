import fs from "node:fs";
import { builtFile } from "../../../util/paths.js";
import { Meter } from "../../sandbox/meter.js";
import { Modules } from "../../sandbox/modules.js";
import { Run } from "../../sandbox/run.js";
import { rewoundVm } from "../../sandbox/vms.js";
import { applyEdits } from "../compiler/edits.js";
import { nodesIn } from "../compiler/nodes.js";
import { parse, type TS, ts } from "../compiler/typescript.js";
import type { CompiledModule } from "../types.js";
import type { Observer } from "./guest/observer.script.js";
import {
  classId,
  type Experiment,
  fileOf,
  MARK,
  OBSERVER,
  type Observed,
  type Secret,
} from "./types.js";

/** For one experiment. A trial takes about a fiftieth of the ticks for a call. */
const SECONDS = 0.7;
const TICKS = { call: 100, exercise: 2000 };
const MAIN = "(observer)";
const BEGINNING = { chance: 1, time: 0, generator: undefined, main: MAIN, keepErrors: false };

/** Code that throws or does not finish shows nothing, and is left to the suite. */
export async function observe(
  experiment: Experiment,
  compiled: Record<string, CompiledModule>,
): Promise<Observed> {
  const modules = withObserver(compiled, experiment.secret);
  const meter = new Meter(SECONDS, undefined, TICKS);
  const observed: Observed = { openings: [], stores: [] };
  let member = 0;
  do {
    const run = new Run(await rewoundVm(modules), modules, meter, new Map(), BEGINNING);
    let observer: Observer;
    try {
      observer = run.load(MAIN).observer as Observer;
      const subject = run.load(experiment.subject.file)[experiment.subject.as];
      // A file that is imported only for a type is not loaded with the subject.
      for (const type of experiment.types)
        if (type.kind === "object" && type.made) run.load(fileOf(type.made.by));
      observed.stores = JSON.parse(observer.begin(JSON.stringify(experiment), subject));
    } catch {
      break;
    }
    try {
      for (; member < experiment.tried.length; member++) {
        while (observer.tryNext(member)) {
          run.finishWork();
          observed.openings.push(...JSON.parse(observer.takeOpenings()));
        }
      }
    } catch {
      // A member that never ends takes its run with it. The others get a new one.
      member++;
    }
  } while (member < experiment.tried.length && !meter.isSpent());
  return observed;
}

function withObserver(compiled: Record<string, CompiledModule>, secret: Secret): Modules {
  const path = builtFile("grading/structure/observing/guest/observer.script.js");
  const code = `${fs.readFileSync(path, "utf8")}\nexport const observer = ${OBSERVER};`;
  const opened = Object.entries(compiled).map(([file, module]) => {
    const edits = nodesIn(parse("observed.js", module.code))
      .filter(ts.isClassLike)
      .map((node) => ({ start: node.end - 1, end: node.end - 1, text: hooks(node, file, secret) }));
    return [file, { ...module, code: applyEdits(module.code, edits) }];
  });
  return new Modules({ ...Object.fromEntries(opened), [MAIN]: { code, map: "", imports: {} } });
}

/** Last members for a class. Only from inside can its `#` fields be read. */
function hooks(node: TS.ClassLikeDeclaration, file: string, secret: Secret): string {
  const id = classId(file, node.name?.text);
  const names = node.members
    .filter(ts.isPropertyDeclaration)
    .flatMap(({ name }) => (ts.isPrivateIdentifier(name) ? name.text : []));
  const read = names.map((name) => `...(${name} in it ? [["${name}", it.${name}]] : [])`);
  // As the last field, this hides the method however that is written.
  const isGiver = secret.kind === "results" && secret.giver === id;
  const marking = isGiver ? `${secret.method} = () => ${MARK};` : "";
  return `;${marking}static { ${OBSERVER}.meet(${JSON.stringify(id)}, this, (it) => [${read}]); }`;
}
