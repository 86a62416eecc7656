import { type Diagnosis, listOf, type StudentValue, student } from "dice-war/suite";
import { type Faulty, lookAlike } from "../../../support/look-alikes.js";
import {
  covers,
  handfuls,
  sorted,
  throwsUpTo,
  type Values,
  without,
} from "../../../support/throws.js";

type Pair = [mine: Values, theirs: Values];
type Found = Diagnosis | undefined;

const HANDFULS = [...throwsUpTo(2), ...handfuls("21 311 624 5155 615243 2611345")];
const distinct = (values: Values): Values => sorted([...new Set(values)]);

function onTwo(
  ask: (a: StudentValue, b: StudentValue) => unknown,
  mistakes: Faulty<Pair>[],
): Found {
  const pairs = HANDFULS.flatMap((mine) => HANDFULS.map((theirs): Pair => [mine, theirs]));
  return lookAlike(pairs, ([a, b]) => ask(new student.Dice(a), new student.Dice(b)), mistakes);
}

export const SHARED: Diagnosis = {
  id: "handful-shared-storage",
  text: "count is right until another Dice is made, so they share something. Each object has ordinary fields of its own, but what is static or outside the class exists only once.",
};

export const READS_ONCE: Diagnosis = {
  id: "handful-from-generator",
  text: "It works for an array and for a Set. Unlike them, a generator has no size, and gives its values only once.",
};

export function ifReadsTwice(): Found {
  try {
    return `${new student.Dice([5, 2, 2].values())}` === "[2, 2, 5]" ? undefined : READS_ONCE;
  } catch {
    return READS_ONCE;
  }
}

export function ifShared(): Found {
  const first = new student.Dice([1, 2]);
  const before = first.count;
  new student.Dice([5, 5, 5]);
  return before === 2 && first.count !== 2 ? SHARED : undefined;
}

export const loop = (): Found =>
  lookAlike(HANDFULS, (values) => listOf(new student.Dice(values)), [
    [
      "handful-unsorted",
      "The values come in the order in which they were given, not lowest first.",
      (values) => values,
    ],
  ]);

export const contains = (): Found =>
  onTwo(
    (a, b) => a.contains(b),
    [
      [
        "handful-contains-ignores-duplicates",
        "It is true whenever each value is there, even if there are too few of it. One 3 does not contain two.",
        ([mine, theirs]) => covers(mine, distinct(theirs)),
      ],
    ],
  );

export const equals = (): Found =>
  onTwo(
    (a, b) => a.equals(b),
    [
      [
        "handful-equals-order",
        "The same values in another order are taken for different. In a handful, the order does not matter.",
        ([mine, theirs]) => `${mine}` === `${theirs}`,
      ],
    ],
  );

export const remove = (): Found =>
  onTwo(
    (a, b) => listOf(a.remove(b)),
    [
      [
        "handful-remove-all-alike",
        "Every die with that value goes. Each die of the other handful takes away just one.",
        ([mine, theirs]) => sorted(mine).filter((face) => !theirs.includes(face)),
      ],
      [
        "handful-remove-all-or-nothing",
        "Nothing goes unless all of the other's dice are there. Remove those that are, and ignore the rest.",
        ([mine, theirs]) => without(mine, covers(mine, theirs) ? theirs : []),
      ],
    ],
  );
