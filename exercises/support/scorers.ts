// What is asked of every DiceScorer, and scorers of the suites' own to hand to the student's.
import {
  diagnose,
  drawn,
  fc,
  forEach,
  forEachSequence,
  listOf,
  type StudentValue,
  show,
  step,
  student,
  trying,
} from "dice-war/suite";
import { expect } from "vitest";
import { ifRightAlone, REMEMBERS, SHARED } from "./look-alikes.js";
import {
  diceOf,
  ODD_SCORES,
  type Rule,
  type Score,
  scored,
  scoreOf,
  throwsError,
  valuesOf,
} from "./scores.js";
import { SOME_THROWS, typed, type Values } from "./throws.js";

/** A DiceScorer that is none of the student's classes. */
export function houseRule(name: string, answer: Rule["answer"]): Rule {
  const make = (): StudentValue => {
    const results = new Map<Score, StudentValue>();
    return {
      getScore(dice: StudentValue): StudentValue {
        const values = valuesOf(dice);
        if (!Array.isArray(values)) expect.fail(`Your code asked ${name} about ${show(values)}.`);
        const found = answer(values);
        if (found === null) return null;
        if (!results.has(found))
          results.set(found, new student.DiceScore(diceOf(found.dice), found.score));
        return results.get(found);
      },
    };
  };
  return { name, make, answer };
}

/** A house rule that scores one die with this face. */
export function ruleFor(face: number, score: number): Rule {
  const found = scored(score, [face]);
  const name = score > 0 ? `a rule for a ${face}` : `a rule that gives ${score} for a ${face}`;
  return houseRule(name, (values) => (values.includes(face) ? found : null));
}

/** A negative score or a fraction is either refused, or given back exactly. */
export async function expectOddScoresKept(
  ruleOf: (score: number) => Rule,
  throws: Values[],
): Promise<void> {
  await forEach(ODD_SCORES.map(ruleOf), (rule) => {
    for (const values of throws) {
      trying(() => `${rule.name} on ${typed(values)}`);
      const ask = () => rule.make().getScore(diceOf(values));
      if (!throwsError(ask)) expect(scoreOf(ask())).toEqual(rule.answer(values));
    }
  });
}

/**
 * One of the student's objects holds a rule that changes its mind, and is asked about the same Dice
 * again and again. `holding` makes it, and gives a check that is told what the rule now answers.
 */
export function expectAsksAnew(
  name: string,
  values: Values,
  holding: (rule: StudentValue) => (dice: StudentValue, answer: Score | null) => void,
): void {
  const rule = {
    mood: null as number | null | "an error",
    getScore(dice: StudentValue): StudentValue {
      if (this.mood === "an error") throw new Error("This rule is out of order.");
      return this.mood === null || dice.count === 0 ? null : new student.DiceScore(dice, this.mood);
    },
  };
  trying(`Making ${name}`);
  const [check, dice] = [holding(rule), diceOf(values)];
  const earlier: string[] = [];
  for (const mood of [null, 10, 20, null, "an error", 10, "an error", null] as const) {
    rule.mood = mood;
    const before =
      earlier.length > 0 ? `In earlier calls the rule gave ${earlier.join(", ")}. ` : "";
    trying(`${before}Now it gives ${mood}:\n${name} on ${typed(values)}`);
    // What becomes of the rule's error is not graded, only the calls after it.
    if (mood === "an error") throwsError(() => check(dice, null));
    else check(dice, mood === null ? null : scored(mood, values));
    earlier.push(`${mood}`);
  }
}

/** One scorer is asked about throw after throw. That changes no answer, and no Dice. */
export async function expectNoMemory(rule: Rule, throws = SOME_THROWS): Promise<void> {
  const scoring = throws.findIndex((values) => rule.answer(values) !== null);
  const inAnyOrder = fc.array(fc.nat(throws.length - 1), { maxLength: 16, size: "max" });
  const thereAndBack = [...throws.keys(), ...[...throws.keys()].reverse()];

  await forEach([[scoring, scoring, 0], drawn(2, inAnyOrder), thereAndBack], (order) => {
    const list = order.map((at) => throws[at] as Values);
    trying(`Making ${rule.name}`);
    const scorer = rule.make();
    const dice = new Map([...new Set(list)].map((values) => [values, diceOf(values)]));
    let asked: Values | undefined;
    diagnose(() => asked && ifRightAlone(rule, asked, REMEMBERS));
    const results = list.map((values, at) => {
      asked = values;
      trying(() => `${after(list.slice(0, at))}${rule.name} on ${typed(values)}`);
      const result = scorer.getScore(dice.get(values));
      expect(scoreOf(result)).toEqual(rule.answer(values));
      return result;
    });

    asked = undefined;
    list.forEach((values, at) => {
      trying(() => `After more calls, what ${rule.name} gave for ${typed(values)} said {}`);
      expect(scoreOf(results[at])).toEqual(rule.answer(values));
    });
    for (const [values, given] of dice) {
      trying(() => `After ${rule.name} was asked about ${typed(values)}, that Dice held {}`);
      expect(listOf(given)).toEqual(values);
    }
  });
}

function after(earlier: Values[]): string {
  if (earlier.length === 0) return "";
  const others = earlier.length > 4 ? `${earlier.length - 2} other throws, ` : "";
  const latest = others ? earlier.slice(-2) : earlier;
  return `After it was asked about ${others}${latest.map(typed).join(", ")}:\n`;
}

/**
 * Several scorers of one class are made, and asked in turn. None of them affects another. The first
 * of `some` is paired with each of the others, so let those differ from it in one setting each.
 */
export async function expectNothingShared<Settings>(
  ruleOf: (settings: Settings) => Rule,
  some: [Settings, ...Settings[]],
  anySettings: fc.Arbitrary<Settings>,
  throws = SOME_THROWS,
): Promise<void> {
  const [first, others] = [ruleOf(some[0]), some.slice(1).map(ruleOf)];
  const tellingApart = (a: Rule, b: Rule): Values[] =>
    throws.filter((each) => `${a.answer(each)}` !== `${b.answer(each)}`);
  const orders = others.flatMap((other): [Rule, Rule][] => [
    [first, other],
    [other, first],
  ]);
  await forEach(orders, ([rule, neighbour]) => {
    const telling = tellingApart(rule, neighbour);
    trying(`Making ${rule.name} and ${neighbour.name}`);
    const [scorer, other] = [rule.make(), neighbour.make()];
    let asked: Values = [];
    diagnose(() => ifRightAlone(rule, asked, SHARED));
    for (asked of [...telling.slice(0, 2), ...telling.slice(-2)]) {
      const dice = diceOf(asked);
      trying(`${neighbour.name} on ${typed(asked)}`);
      other.getScore(dice);
      trying(`With ${neighbour.name} beside it, ${rule.name} on ${typed(asked)}`);
      expect(scoreOf(scorer.getScore(dice))).toEqual(rule.answer(asked));
    }
  });

  const telling = others.flatMap((other) => tellingApart(first, other));
  await forEachSequence<Settings, { name: string; rule: Rule; scorer: StudentValue }>({
    from: anySettings,
    make(settings, name) {
      const rule = ruleOf(settings);
      trying(`${name} = new ${rule.name}`);
      return { name, rule, scorer: rule.make() };
    },
    steps: [
      step(fc.constantFrom(...throws, ...telling), (it, values) => {
        trying(`${it.name} on ${typed(values)}`);
        expect(scoreOf(it.scorer.getScore(diceOf(values)))).toEqual(it.rule.answer(values));
      }),
    ],
    count: 4,
  });
}
