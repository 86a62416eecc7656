// What every die in the course must do when it is rolled. Each function gives what is wrong, if
// anything is.
import type { Step } from "dice-war/suite";
import { freshRun, generatorUse, sample, student, trying } from "dice-war/suite";
import * as why from "./01-dice/diagnoses.js";
import { FACES, isBeyondLuck, tally } from "./chance.js";
import { isFace } from "./faces.js";
import type { Finding } from "./findings.js";
import { confirmed, counted, firstOf, rowsOf, shown, withCommas } from "./findings.js";
import { patternIn } from "./patterns.js";
import type { DieKind, LongRun } from "./rolls.js";
import { anyStream, longRunOf, rollsOfNew, valuesOf } from "./rolls.js";

/** A 32-bit number cannot decide more rolls than this: 6^13 is more than 2^32. */
const MOST_ROLLS_PER_DRAW = 13;

function histogramOf({ fairness, values }: LongRun): Finding["picture"] {
  const bars = FACES.map((face) => ({ label: String(face), count: fairness.tallyOf(face).hits }));
  return { kind: "histogram", bars, expected: Math.round(values.length / 6) };
}

/** A value that is no face, or a face that never comes up. */
export function wrongFaces(run: LongRun): Finding | undefined {
  const { name, values, fairness } = run;
  const rolls = counted(values.length, "roll");
  const stray = values.findIndex((value) => !isFace(value));
  if (new Set(values).size === 1) {
    return {
      message: `The value of a ${name} was ${shown(values[0])} after every one of ${rolls}.`,
      diagnosis: why.stuck(run),
    };
  }
  if (stray >= 0) {
    return {
      message: `After roll(), the value of a ${name} was ${shown(values[stray])}. It must be a whole number from 1 to 6.`,
      diagnosis: why.noFace(values),
    };
  }
  const missing = FACES.filter((face) => fairness.tallyOf(face).hits === 0);
  if (missing.length === 0) return undefined;
  return {
    message: `${missing.join(" and ")} never came up in ${rolls} of a ${name}.`,
    diagnosis: why.missingFaces(missing),
    picture: histogramOf(run),
  };
}

export function unfairness(run: LongRun): Finding | undefined {
  const [face] = run.fairness.unfairFaces;
  if (face === undefined) return undefined;
  const { hits, trials } = run.fairness.tallyOf(face);
  return {
    message:
      `${face} came up ${counted(hits, "time")} in ${counted(trials, "roll")} of a ${run.name}. ` +
      `A fair die gives about ${withCommas(trials / 6)}, and luck cannot explain the gap.`,
    diagnosis: why.unfair(run.fairness.counts),
    picture: histogramOf(run),
  };
}

/** A way to foresee a roll from the rolls before it. */
export function memory({ name, values }: LongRun): Finding | undefined {
  const pattern = patternIn(values.filter(isFace));
  if (pattern === undefined) return undefined;
  return {
    message: `The rolls of a ${name} can be foreseen. ${pattern.sentence}`,
    diagnosis: why.foreseeable(pattern),
  };
}

/** Rolls that pcg-random does not decide: given the same numbers, a die must show the same faces. */
export async function otherSource(kind: DieKind): Promise<Finding | undefined> {
  const [generator, rolls] = [anyStream(), 100];
  await freshRun({ generator });
  const first = rollsOfNew(kind, rolls);
  const use = generatorUse();
  if (use.draws < rolls / MOST_ROLLS_PER_DRAW) {
    return {
      message: `${rolls} rolls of a ${kind.name} took ${counted(use.draws, "number")} from pcg-random.`,
      diagnosis: why.fewDraws(use),
    };
  }
  await freshRun({ generator });
  if (rollsOfNew(kind, rolls) === first) return undefined;
  return {
    message: `In two runs, pcg-random gave a ${kind.name} the very same numbers, yet it rolled other faces.`,
    diagnosis: why.DRAW_IGNORED,
  };
}

export function sameEveryRun(kind: DieKind): Promise<Finding | undefined> {
  return confirmed(async () => {
    const first = rollsOfNew(kind, 20);
    await freshRun();
    if (rollsOfNew(kind, 20) !== first) return undefined;
    return {
      message: `Every run of the program starts with the same rolls of a ${kind.name}: ${first}.`,
      diagnosis: why.sameRuns(generatorUse()),
    };
  });
}

/**
 * Everything in this file, for a class that extends Dice. One that rolls just what a Dice rolls from the
 * same numbers is as fair as Dice is, and is spared the long run.
 */
export async function wrongRolls(kind: DieKind): Promise<Finding | undefined> {
  const [generator, rolls] = [anyStream(), 300];
  await freshRun({ generator });
  const ordinary = rollsOfNew({ name: "Dice", make: () => new student.Dice() }, rolls);
  await freshRun({ generator });
  if (rollsOfNew(kind, rolls) !== ordinary) {
    await freshRun();
    const run = longRunOf(kind);
    const finding = wrongFaces(run) ?? (await otherSource(kind)) ?? unfairness(run) ?? memory(run);
    if (finding !== undefined) return finding;
  }
  await freshRun();
  return (await sameEveryRun(kind)) ?? (await dependence(kind));
}

/** A way in which one die depends on another. */
export async function dependence(kind: DieKind): Promise<Finding | undefined> {
  trying(`Rolling several ${kind.name} objects`);
  return sharedValue(kind) ?? (await confirmed(() => inStep(kind) ?? sameFirstRoll(kind)));
}

function sharedValue({ name, make }: DieKind): Finding | undefined {
  const [resting, rolling] = [make(), make()];
  const [before] = valuesOf(resting, 1);
  const results = sample(20, [
    [rolling, "roll"],
    [resting, "value"],
  ]);
  const changed = rowsOf(results, 2).find(([, value]) => !Object.is(value, before));
  if (changed === undefined) return undefined;
  return {
    message: `Rolling one ${name} changed the value of another from ${shown(before)} to ${shown(changed[1])}.`,
    diagnosis: why.SHARED_VALUE,
  };
}

function inStep({ name, make }: DieKind): Finding | undefined {
  const [one, other] = [make(), make()];
  const results = sample(100, [
    [one, "roll"],
    [other, "roll"],
    [one, "value"],
    [other, "value"],
  ]);
  const pairs = rowsOf(results, 4).map((row) => row.slice(2));
  if (!pairs.flat().every(isFace)) return undefined;
  const agreeing = tally(pairs, ([a, b]) => a === b);
  if (isBeyondLuck(agreeing)) {
    return {
      message: `Two ${name} objects showed the same face in ${agreeing.hits} of ${pairs.length} rolls. Independent dice agree about once in six.`,
      diagnosis: why.agreeing(agreeing, generatorUse()),
    };
  }
  const isTied = FACES.some(
    (rest) =>
      isBeyondLuck(tally(pairs, ([a, b]) => (a + b + rest) % 6 === 0)) ||
      isBeyondLuck(tally(pairs, ([a, b]) => (a - b + rest) % 6 === 0)),
  );
  const [ones, others] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(""));
  if (!isTied && !others?.includes(ones?.slice(35, 65) ?? "")) return undefined;
  const start = (faces = ""): string => [...faces.slice(0, 10)].join(", ");
  return {
    message: `One ${name} gives away what another rolls. One rolled ${start(ones)}, and the other ${start(others)}.`,
  };
}

function sameFirstRoll({ name, make }: DieKind): Finding | undefined {
  const steps = Array.from({ length: 24 }, make).flatMap((die): Step[] => [
    [die, "roll"],
    [die, "value"],
  ]);
  const firsts = rowsOf(sample(1, steps), 2).map(([, value]) => value);
  return firstOf(FACES, (face) => {
    const seen = tally(firsts, (value) => value === face);
    if (!isBeyondLuck(seen)) return undefined;
    return {
      message: `${seen.hits} of ${seen.trials} new ${name} objects began by rolling ${face}.`,
    };
  });
}
