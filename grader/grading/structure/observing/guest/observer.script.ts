// Runs in the sandbox, before the hand-in's files.
import {
  type Experiment,
  MARK,
  OBSERVER,
  type Observed,
  type Opening,
  signaturesOf,
} from "../types.js";
import { Choices, ordinary } from "./arguments.js";
import type { Setup } from "./holder.js";
import { attempt, type Constructor, meet, partsOf } from "./parts.js";
import { Trial } from "./trial.js";

/** How often each method is called to find the stores. Fewer results than this are not kept for good. */
const TIMES = 5;
const MOST_COMBINATIONS = 32;
/** Each combination of arguments is tried on a used object, a new one and a small one. */
const STATES = [
  { uses: 1, isSmall: false },
  { uses: 0, isSmall: false },
  { uses: 1, isSmall: true },
];

let setup: Setup;
const openings: Opening[] = [];
/** The member that is being tried or read. */
let blamed = 0;
/** A static field may keep a record, such as the best cup, that only the first objects have set. */
let firstTrial: Trial;
let progress = { member: -1, state: 0, count: 0, choices: new Choices() };

/** Two texts that the required methods know: one that a used object has had, and one that it has not. */
function findAccepted(): string[] {
  const { textTakers, texts } = setup;
  const accepted: string[] = [];
  for (const text of texts) {
    if (textTakers.some((method) => newTrial().accepts(method, text))) accepted.push(text);
    if (accepted.length === 2) break;
  }
  return accepted;
}

/** A number that holds many results is a sum. So many in one field, one by one, are kept too. */
function findStores(): Observed["stores"] {
  const found = new Map<string, { path: string[]; count: number }>();
  for (const method of setup.secret.kind === "results" ? setup.required : []) {
    const trial = newTrial();
    const holder = trial.construct({ ...ordinary(), number: () => TIMES });
    for (let turn = 0; turn < TIMES; turn++) {
      trial.use(holder, [method]);
      for (const { path, place, value } of partsOf(holder, setup.fields)) {
        const count = typeof value === "number" && value % MARK === 0 ? value / MARK : 0;
        if (count > (found.get(place)?.count ?? 0)) found.set(place, { path, count });
      }
    }
  }
  const all = [...found.values()];
  const inField = (name: string | undefined): number =>
    all.reduce((sum, { path, count }) => sum + (path[0] === name ? count : 0), 0);
  return all
    .filter(({ path }) => inField(path[0]) >= TIMES)
    .map(({ path, count }) => ({ path, isSum: count >= TIMES }));
}

/** Whether objects change or share with no member tried. That is for the suite to explain. */
function isFaultyAlready(trial: Trial): boolean {
  trial.use(trial.holder(0));
  trial.holder(0);
  trial.findChanges();
  trial.findSharing();
  return openings.splice(0).length > 0;
}

function newTrial(): Trial {
  return new Trial(setup, progress.choices, (how, path) =>
    openings.push({ how, member: blamed, path }),
  );
}

const observer = {
  meet,

  /** Takes an `Experiment` and gives its `stores`, both as JSON. */
  begin(experiment: string, subject: unknown): string {
    const parsed: Experiment = JSON.parse(experiment);
    setup = { ...parsed, Subject: subject as Constructor, stores: new Set(), accepted: [] };
    setup.accepted = findAccepted();
    const stores = findStores();
    setup.stores = new Set(stores.map(({ path }) => path.join("\n")));
    firstTrial = newTrial();
    if (isFaultyAlready(firstTrial)) setup.tried = [];
    return JSON.stringify(stores);
  },

  /** Runs a member's next trial. False if it has none left. */
  tryNext(member: number): boolean {
    if (progress.member !== member)
      progress = { member, state: 0, count: 1, choices: new Choices() };
    else if (++progress.count > MOST_COMBINATIONS || !progress.choices.turn())
      progress = { member, state: progress.state + 1, count: 1, choices: new Choices() };
    const [tried, state] = [setup.tried[member], STATES[progress.state]];
    if (!tried || !state) return false;
    const trial = newTrial();
    blamed = member;
    attempt(() =>
      trial.run(tried, trial.holder(state.uses, state.isSmall ? ordinary(true) : undefined)),
    );
    for (const [at, each] of setup.tried.entries()) {
      blamed = at;
      if (each.isStatic && signaturesOf(each.type, setup.types).length === 0)
        for (const reader of progress.count === 1 ? [trial, firstTrial] : [trial])
          reader.read(each);
    }
    blamed = member;
    return true;
  },

  /** As JSON. */
  takeOpenings(): string {
    return JSON.stringify(openings.splice(0));
  },
};

export type Observer = typeof observer;
Reflect.set(globalThis, OBSERVER, observer);
