// What is asked of every DiceScorer, in this track and in those that build on it.
import { type Diagnosis, freshRun, type StudentValue, trying } from "dice-war/suite";
import {
  type Answer,
  diceOf,
  diceStore,
  isScore,
  itemsOf,
  readScore,
  type Score,
  same,
  shown,
} from "./answers.js";
import { fail, firstMiss, type Miss, type Symptom } from "./sweep.js";
import type { Values } from "./throws.js";

/** One scorer of the student's, and what it should answer. */
export interface Specimen {
  /** The start of its diagnoses' ids, such as `straight`. */
  kind: string;
  /** How messages name it, such as `Straight(1500)`. */
  name: string;
  make(): StudentValue;
  wanted(values: Values): Score | null;
  symptoms?: Symptom<Values>[];
}

/** Each scorer gives the wanted answer on each throw. */
export async function expectAnswers(specimens: Specimen[], throws: Values[]): Promise<void> {
  const dice = diceStore();
  for (const specimen of specimens) {
    const scorer = make(specimen);
    const { getScore } = scorer; // Looked up once, for speed.
    const miss = firstMiss({
      inputs: throws,
      label: (values) => `${specimen.name} on ${shown(values)}`,
      ask: (values) => readScore(Reflect.apply(getScore, scorer, [dice(values)])),
      wanted: specimen.wanted,
      symptoms: specimen.symptoms ?? [],
    });
    if (miss !== undefined) await report(specimen, miss);
  }
}

async function report(specimen: Specimen, miss: Miss<Values>): Promise<never> {
  await freshRun();
  const firstTime = ask(make(specimen), specimen, miss.input);
  if (!same(firstTime, miss.wanted)) return fail(miss.message, miss.diagnosis);
  return fail(
    `${miss.message} It gives the right answer when this is the first throw that it sees.`,
    memoryOf(specimen, miss.got, miss.wanted),
  );
}

/** The answer for a throw does not depend on the throws before it, and changes nothing. */
export function expectNoMemory(specimen: Specimen, throws: Values[]): void {
  const scorer = make(specimen);
  const given: { values: Values; result: StudentValue }[] = [];
  for (const values of [...throws, ...throws.toReversed()]) {
    const asked = `${specimen.name} on ${shown(values)}`;
    trying(asked);
    const dice = diceOf(values);
    const result = scorer.getScore(dice);
    const [got, wanted] = [readScore(result), specimen.wanted(values)];
    const previous = given.at(-1)?.values;
    if (!same(got, wanted)) {
      const when =
        previous === undefined ? "" : `, just after it was asked about ${shown(previous)}`;
      fail(
        `${asked} gave ${shown(got)}, not ${shown(wanted)}${when}.`,
        previous && memoryOf(specimen, got, wanted),
      );
    }
    if (!same(itemsOf(dice), values)) {
      fail(`${asked} changed the dice that it was given, to ${shown(itemsOf(dice))}.`);
    }
    const again = readScore(scorer.getScore(dice));
    if (!same(again, wanted)) {
      fail(
        `${asked} gave ${shown(wanted)}, and then ${shown(again)} for the very same Dice.`,
        memoryOf(specimen, again, wanted),
      );
    }
    given.push({ values, result });
  }
  for (const { values, result } of given) {
    const [now, wanted] = [readScore(result), specimen.wanted(values)];
    if (same(now, wanted)) continue;
    fail(
      `${specimen.name} on ${shown(values)} gave ${shown(wanted)}, but after more calls that same DiceScore says ${shown(now)}.`,
      {
        id: `${specimen.kind}-reuses-result`,
        text: "It looks as if one result object is changed and handed out again. Make a new DiceScore in each call.",
      },
    );
  }
}

/** Making and using a second scorer leaves the first as it was. */
export function expectNothingShared(first: Specimen, second: Specimen, throws: Values[]): void {
  const [one, other] = [make(first), make(second)];
  for (const values of throws) {
    for (const [scorer, specimen, neighbour] of [
      [one, first, second],
      [other, second, first],
    ] as [StudentValue, Specimen, Specimen][]) {
      const [got, wanted] = [ask(scorer, specimen, values), specimen.wanted(values)];
      if (same(got, wanted)) continue;
      fail(
        `With ${neighbour.name} beside it, ${specimen.name} on ${shown(values)} gave ${shown(got)}, not ${shown(wanted)}.`,
        {
          id: `${first.kind}-shared`,
          text: "The two scorers share something. A static field, or a variable outside the class, exists only once: keep each scorer's settings in ordinary fields.",
        },
      );
    }
  }
}

function make(specimen: Specimen): StudentValue {
  trying(`Making ${specimen.name}`);
  return specimen.make();
}

function ask(scorer: StudentValue, specimen: Specimen, values: Values): Answer {
  trying(`${specimen.name} on ${shown(values)}`);
  return readScore(scorer.getScore(diceOf(values)));
}

function memoryOf({ kind }: Specimen, got: Answer, wanted: Answer): Diagnosis {
  if (isScore(got) && isScore(wanted) && got.dice.length > wanted.dice.length) {
    return {
      id: `${kind}-dice-pile-up`,
      text: "The scoring dice pile up from call to call. Collect them in a local variable of the method, not in a field.",
    };
  }
  return {
    id: `${kind}-remembers`,
    text: "Something from an earlier call is still there, probably in a field. Work out each answer with local variables, which start afresh in every call.",
  };
}
