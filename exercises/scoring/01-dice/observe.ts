// Ways to look at a Dice from outside.
import { type Diagnosis, type StudentValue, student, trying } from "dice-war/suite";
import { type Answer, itemsOf, plain, same, shown } from "../checks/answers.js";
import { fail } from "../checks/sweep.js";
import { FACES, mixed, tally, type Values } from "../checks/throws.js";

/** The code that `diceOf(values)` runs. */
export function made(values: Values): string {
  return `new Dice(${shown(mixed(values))})`;
}

/** Makes a Dice, and gives what was thrown. Only a RangeError is caught, unless `anyError` is set. */
export function attempt(values: Iterable<number>, anyError = false): unknown {
  const { Dice } = student;
  trying(() => `new Dice(${Array.isArray(values) ? shown(values) : "…"})`);
  try {
    new Dice(values);
    return undefined;
  } catch (error) {
    if (anyError || error instanceof RangeError) return error;
    throw error;
  }
}

/** The first way in which a Dice does not look like these values, as the end of a sentence. */
export function difference(dice: StudentValue, values: Values): string | undefined {
  const looks: [string, () => Answer, Answer][] = [
    ["in a loop", () => itemsOf(dice), values],
    ["for count", () => plain(dice.count), values.length],
    ["for toString()", () => plain(dice.toString()), shown(values)],
    ...FACES.map((face): [string, () => Answer, Answer] => [
      `for countOf(${face})`,
      () => plain(dice.countOf(face)),
      tally(values, face),
    ]),
  ];
  for (const [how, look, wanted] of looks) {
    const got = look();
    if (!same(got, wanted)) return `gave ${shown(got)} ${how}, not ${shown(wanted)}`;
  }
  return undefined;
}

/** Every member that reads a Dice agrees that it holds these values. */
export function expectHolds(
  name: string,
  make: () => StudentValue,
  values: Values,
  diagnosis?: Diagnosis,
): void {
  trying(name);
  const found = difference(make(), values);
  if (found !== undefined) fail(`${name} ${found}.`, diagnosis);
}
