import { samples } from "dice-war/authoring";

const BASE_AND_SCORERS = `
abstract class Rule implements DiceScorer {
  constructor(private readonly score: number) {}
  protected abstract pick(dice: Dice): Dice | undefined;
  getScore(dice: Dice): DiceScore | null {
    const picked = this.pick(dice);
    return picked ? new DiceScore(picked, this.score) : null;
  }
}
export class SingleValue extends Rule {
  private readonly die: Dice;
  constructor(value: number, score: number) { super(score); this.die = new Dice([value]); }
  protected pick(dice: Dice) { return dice.contains(this.die) ? this.die : undefined; }
}
export class Straight extends Rule {
  protected override pick(dice: Dice) {
    return dice.count && [...dice].every((value, i, all) => value - i === all[0]) ? dice : undefined;
  }
}
export class Nothing extends Rule {
  private readonly rules: readonly DiceScorer[];
  constructor(private minimum: number, score: number, ...rules: readonly DiceScorer[]) {
    super(score);
    this.rules = rules;
  }
  protected pick(dice: Dice) {
    return this.rules.every((rule) => !rule.getScore(dice)) && dice.count >= this.minimum ? dice : undefined;
  }
}
`;

const FOUNDATIONS = `
export interface DiceScorer { getScore(dice: Dice): DiceScore | null }
export class DiceScore { constructor(readonly scoringDice: Dice, readonly score: number) {} }
export class Dice implements Iterable<number> {
  #all: number[];
  constructor(values: Iterable<number>) {
    this.#all = [...values].sort();
    if (this.#all.some((value) => ![1, 2, 3, 4, 5, 6].includes(value))) throw new RangeError("?");
  }
  get count() { return this.#all.length; }
  countOf(value: number) { return this.#all.filter((each) => each === value).length; }
  *[Symbol.iterator]() { yield* this.#all; }
  contains(other: Dice) { return other.remove(this).count === 0; }
  equals(other: Dice) { return this.contains(other) && other.contains(this); }
  add(other: Dice) { return new Dice([...this, ...other]); }
  remove(other: Dice) {
    return new Dice(this.#all.filter((value, i) => i - this.#all.indexOf(value) >= other.countOf(value)));
  }
  toString() { return "[" + this.#all.join(", ") + "]"; }
}
`;

const importsFrom = (folder: string): string => `import { Dice } from "${folder}/dice.js";
import { DiceScore } from "${folder}/dice-score.js";
import { DiceScorer } from "${folder}/dice-scorer.js";
`;

/** Files that only pass on what another file holds, for the tracks that import them by name. */
const passingOn = (source: string, names: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(names).map(([file, name]) => [
      `scoring/${file}.ts`,
      `export { ${name} } from "${source}";`,
    ]),
  );
const SCORERS = { "single-value": "SingleValue", straight: "Straight", nothing: "Nothing" };
const NO_SCORERS = {
  "scoring/single-value.ts": null,
  "scoring/straight.ts": null,
  "scoring/nothing.ts": null,
};

export default samples({
  styles: [
    {
      title: "An abstract base scorer, and all scorers in one file",
      files: { ...NO_SCORERS, "scoring/scorers.ts": importsFrom(".") + BASE_AND_SCORERS },
    },
    {
      title: "The scorers in a subfolder, passed on by the old files",
      files: {
        ...passingOn("./rules/all.js", SCORERS),
        "scoring/rules/all.ts": importsFrom("..") + BASE_AND_SCORERS,
      },
    },
    {
      title: "The whole track in one file",
      files: {
        ...NO_SCORERS,
        ...passingOn("./index.js", {
          dice: "Dice",
          "dice-score": "DiceScore",
          "dice-scorer": "type DiceScorer",
        }),
        "scoring/index.ts": FOUNDATIONS + BASE_AND_SCORERS,
      },
    },
    {
      title: "Asks every rule, last first, with a copy of the dice",
      edits: [
        ["of this.otherRules", "of this.otherRules.toReversed()"],
        ["rule.getScore(dice) !== null", "rule.getScore(new Dice(dice)) != null"],
      ],
    },
    {
      title: "Keeps its rules in a Set, and tests with instanceof",
      edits: [
        ["readonly otherRules: DiceScorer[]", "readonly otherRules: Set<DiceScorer>"],
        ["= otherRules;", "= new Set(otherRules);"],
        ["!== null", "instanceof DiceScore"],
      ],
    },
    {
      title: "Keeps its rules as bound functions",
      edits: [
        ["readonly otherRules: DiceScorer[]", 'readonly otherRules: DiceScorer["getScore"][]'],
        ["= otherRules;", "= otherRules.map((rule) => rule.getScore.bind(rule));"],
        ["rule.getScore(dice)", "rule(dice)"],
      ],
    },
    {
      title: "Refuses a negative minimum",
      edits: [
        [
          "this.minimumDice = minimumDice;",
          'if (minimumDice < 0) throw new RangeError("Too low");\n this.minimumDice = minimumDice;',
        ],
      ],
    },
    {
      title: "Takes a rule that throws for one that does not apply",
      edits: [
        ["rule.getScore(dice) !== null", "this.applies(rule, dice)"],
        [
          "getScore(dice: Dice): DiceScore | null {",
          "private applies(rule: DiceScorer, dice: Dice): boolean { try { return rule.getScore(dice) !== null; } catch { return false; } }\ngetScore(dice: Dice): DiceScore | null {",
        ],
      ],
    },
  ],
});
