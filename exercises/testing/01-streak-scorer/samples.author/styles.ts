import { samples } from "dice-war/authoring";
import { testFile } from "../../samples.author.js";

const alone = (body: string) => testFile("streak-scorer", "StreakScorer", body);
const GIVEN = "testing/streak-scorer.ts";
const ERRORS = `test.each([-1, 3.5])("%s wins are refused", (wins) => {
  expect(() => new StreakScorer(3, 10).score(wins)).toThrow(RangeError);
});`;

export default samples({
  styles: [
    {
      title: "describe, it, a hook and tables of every form",
      ...alone(`describe("StreakScorer", () => {
  let scorer: StreakScorer;
  beforeEach(() => { scorer = new StreakScorer(4, 7); });
  it.each([[0, 0], [3, 0]])("%i gives %i", (wins, points) => { expect(scorer.score(wins)).toEqual(points); });
  it.each([{ wins: 4, points: 28 }])("$wins", ({ wins, points }) => expect(scorer.score(wins)).toBe(points));
  it.for([[5, 35]] as const)("%i", ([wins, points], { expect }) => { expect(scorer.score(wins)).toBe(points); });
  it.each\`
    wins | points
    \${500} | \${1000}
  \`("$wins", ({ wins, points }) => { expect.soft(scorer.score(wins)).toStrictEqual(points); });
  describe.each([-1, 0.5, NaN, Infinity])("%s", (wins) => {
    it("is refused", () => expect(() => scorer.score(wins)).toThrowError(RangeError));
  });
  it.todo("more");
});`),
    },
    {
      title: "assert, chai's chains, try and catch, and promises",
      ...alone(`const scorer = new StreakScorer(2, 100);
test("points", () => {
  assert.equal(scorer.score(0), 0);
  assert(scorer.score(1) === 0);
  expect(scorer.score(2)).to.equal(200);
  if (scorer.score(11) !== 1000) throw new Error("No ceiling.");
});
test("negative", () => {
  expect.assertions(1);
  try { scorer.score(-1); } catch (error) { expect(error).toBeInstanceOf(RangeError); }
});
test("fraction", async () => {
  await new Promise((wake) => setTimeout(wake, 100));
  await expect((async () => scorer.score(2.5))()).rejects.toThrow(RangeError);
});`),
    },
    {
      title: "Loops against a formula, and random cases",
      ...alone(`test("all", () => {
  for (const minimum of [1, 2, 5]) for (const rate of [1, 30, 400]) for (let wins = 0; wins < 40; wins++) {
    expect(new StreakScorer(minimum, rate).score(wins)).toBe(wins < minimum ? 0 : Math.min(1000, wins * rate));
  }
});
test("random", () => {
  expect(() => new StreakScorer(3, 10).score(-1 - Math.floor(Math.random() * 9))).toThrow(RangeError);
  expect(() => new StreakScorer(3, 10).score(Math.random() + 1)).toThrow(RangeError);
});`),
    },
    {
      title: "Compares two long lists at once",
      ...alone(`test("all", () => {
  const got: number[] = [];
  const wanted: number[] = [];
  for (const minimum of [1, 2, 5]) for (const rate of [1, 7, 30]) for (let wins = 0; wins < 300; wins++) {
    got.push(new StreakScorer(minimum, rate).score(wins));
    wanted.push(wins < minimum ? 0 : Math.min(1000, wins * rate));
  }
  expect(got).toEqual(wanted);
});
${ERRORS}`),
    },
    {
      title: "Two test files, and a helper named like the given file",
      edits: [[ERRORS, ""]],
      files: {
        "testing/helpers/streak-scorer.ts":
          'import { StreakScorer } from "../streak-scorer";\nexport const make = () => new StreakScorer(3, 10);',
        "testing/errors.spec.ts": `import * as v from "vitest";
import { make } from "./helpers/streak-scorer.ts";
v.test.each([-1, 3.5])("%s", (wins) => v.assert.throws(() => make().score(wins), RangeError));`,
      },
    },
    {
      title: "A plugin of chai's, and a tester of equality",
      edits: [
        ["expect, test }", "chai, expect, test }"],
        [
          ERRORS,
          `${ERRORS}
chai.use(({ Assertion }, utils) => {
  Assertion.addMethod("points", function (wanted) { new Assertion(utils.flag(this, "object")).to.equal(wanted); });
});
expect.addEqualityTesters([function (a, b) { return a instanceof Set ? this.equals([...a], [...b]) : undefined; }]);
test("uses them", () => chai.expect(new StreakScorer(1, 5).score(2)).to.have.points(10));`,
        ],
      ],
    },
    {
      title: "The given class is left broken",
      files: { [GIVEN]: "export class StreakScorer { score( {" },
    },
    { title: "The given class is not handed in", files: { [GIVEN]: null } },
  ],
});
