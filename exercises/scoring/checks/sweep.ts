// Asks the student's code one question on many inputs, and reports the first wrong answer.
import { type Diagnosis, explain, trying } from "dice-war/suite";
import { expect } from "vitest";
import { type Answer, same, shown } from "./answers.js";

export interface Seen<Input> {
  input: Input;
  got: Answer;
  wanted: Answer;
}

/** A known mistake, and how to tell it from everything that the student's code answered. */
export interface Symptom<Input> extends Diagnosis {
  fits(seen: Seen<Input>[]): boolean;
}

export interface Sweep<Input> {
  /** The smallest come first. */
  inputs: readonly Input[];
  /** The question in words, such as `new Dice([3]).count`. */
  label(input: Input): string;
  ask(input: Input): Answer;
  wanted(input: Input): Answer;
  /** The first that fits is given. */
  symptoms?: Symptom<Input>[];
}

export interface Miss<Input> extends Seen<Input> {
  message: string;
  diagnosis: Diagnosis | undefined;
}

export function expectEach<Input>(sweep: Sweep<Input>): void {
  const miss = firstMiss(sweep);
  if (miss !== undefined) fail(miss.message, miss.diagnosis);
}

export function fail(message: string, diagnosis?: Diagnosis): never {
  return expect.fail(explain(message, { diagnosis }));
}

export function firstMiss<Input>(sweep: Sweep<Input>): Miss<Input> | undefined {
  const seen: Seen<Input>[] = [];
  let miss: Seen<Input> | undefined;
  for (const input of sweep.inputs) {
    trying(() => sweep.label(input));
    let got: Answer;
    try {
      got = sweep.ask(input);
    } catch (error) {
      // Past the first miss the answers only serve the diagnosis, and must not hide that miss.
      if (miss === undefined) throw error;
      break;
    }
    const answer = { input, got, wanted: sweep.wanted(input) };
    seen.push(answer);
    if (miss === undefined && !same(got, answer.wanted)) miss = answer;
  }
  if (miss === undefined) return undefined;

  const complete = seen.length === sweep.inputs.length;
  const symptom = complete ? sweep.symptoms?.find(({ fits }) => fits(seen)) : undefined;
  return {
    ...miss,
    message: `${sweep.label(miss.input)} gave ${shown(miss.got)}, not ${shown(miss.wanted)}.`,
    diagnosis: symptom && { id: symptom.id, text: symptom.text },
  };
}

/** Fits when every answer is the one that this faulty rule would give. */
export function behavesAs<Input>(
  faulty: (input: Input, wanted: Answer) => Answer,
): Symptom<Input>["fits"] {
  return (seen) => seen.every(({ input, got, wanted }) => same(got, faulty(input, wanted)));
}

/** Fits when every wrong answer is of this kind. */
export function everyMiss<Input>(isOfKind: (miss: Seen<Input>) => boolean): Symptom<Input>["fits"] {
  return (seen) => seen.every((each) => same(each.got, each.wanted) || isOfKind(each));
}
