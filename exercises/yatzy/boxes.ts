// Yatzy's fifteen boxes, as patterns over a throw's digits, lowest first.
import { student } from "dice-war/suite";
import { type Rule, type Score, scored } from "../support/scores.js";
import { handfuls, sum, throwsOf, type Values } from "../support/throws.js";

/** All 252 throws of five dice. */
export const FIVE_DICE: Values[] = throwsOf(5);

/** Throws that fit each box and miss it, some with the same sum. */
export const SOME_FIVE = handfuls(
  "11356 12345 23456 33333 44444 22333 22255 11114 22566 12346 24446",
);

interface Box {
  /** The student's class, and its constructor's arguments. */
  made: [string, ...number[]];
  /** The named groups are the dice that count. */
  pattern: RegExp;
  unless?: RegExp;
  points?: number;
}

const FOUR_ALIKE = /(.)\1{3}/;

const BOXES = {
  ones: { made: ["Upper", 1], pattern: /(?<a>1+)/ },
  twos: { made: ["Upper", 2], pattern: /(?<a>2+)/ },
  threes: { made: ["Upper", 3], pattern: /(?<a>3+)/ },
  fours: { made: ["Upper", 4], pattern: /(?<a>4+)/ },
  fives: { made: ["Upper", 5], pattern: /(?<a>5+)/ },
  sixes: { made: ["Upper", 6], pattern: /(?<a>6+)/ },
  "one pair": { made: ["OfAKind", 2], pattern: /.*(?<a>(.)\2)/ },
  "two pairs": {
    made: ["TwoPairs"],
    pattern: /(?<a>11|22|33|44|55).?(?<b>22|33|44|55|66)/,
    unless: FOUR_ALIKE,
  },
  "three alike": { made: ["OfAKind", 3], pattern: /(?<a>(.)\2\2)/ },
  "four alike": { made: ["OfAKind", 4], pattern: /(?<a>(.)\2\2\2)/ },
  "small straight": { made: ["SmallStraight"], pattern: /(?<a>12345)/, points: 15 },
  "large straight": { made: ["LargeStraight"], pattern: /(?<a>23456)/, points: 20 },
  house: { made: ["House"], pattern: /^(?<a>(11+|22+|33+|44+|55+|66+){2})$/, unless: FOUR_ALIKE },
  chance: { made: ["Chance"], pattern: /(?<a>.+)/ },
  yatzy: { made: ["Yatzy"], pattern: /(?<a>(.)\2{4})/, points: 50 },
} satisfies Record<string, Box>;

export type BoxName = keyof typeof BOXES;
export const BOX_NAMES = Object.keys(BOXES) as BoxName[];

export function scoreIn(name: BoxName, values: Values): Score | null {
  const { pattern, unless, points }: Box = BOXES[name];
  const groups = pattern.exec(values.join(""))?.groups;
  if (groups === undefined || unless?.test(values.join(""))) return null;
  const dice = [...Object.values(groups).join("")].map(Number);
  return scored(points ?? sum(dice), dice);
}

/** The student's category for a box. */
export function category(name: BoxName): Rule {
  const [className, ...settings] = BOXES[name].made;
  return {
    name: settings.length === 0 ? className : `${className}(${settings})`,
    make: () => new student[className](...settings),
    answer: (values) => scoreIn(name, values),
  };
}
