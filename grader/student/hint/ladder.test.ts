import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PLAIN } from "../../report/text/style.js";
import { scratchFolder } from "../../testing/kit-files.js";
import { smallCourse } from "../../testing/small-course.js";
import { hintLines } from "./hint-lines.js";
import { Ladder } from "./ladder.js";

const [cow, calf] = smallCourse.exercises;

test("each exercise has its own rung, which outlasts the process and stops at the top", () => {
  const folder = path.join(scratchFolder(), ".dice-war");
  const rungs = [cow, cow, calf, cow, cow].map(
    (exercise) => new Ladder(folder).climb(exercise).rung,
  );
  expect(rungs).toEqual([1, 2, 1, 3, 3]);
});

test("rereading a lower rung does not lose the highest", () => {
  const ladder = new Ladder(scratchFolder());
  expect([2, 1, undefined, 9].map((to) => ladder.climb(cow, to).rung)).toEqual([2, 1, 3, 3]);
});

test.each([
  "",
  "{",
  "null",
  "[]",
  '{"format":1,"rungs":[2]}',
  '{"format":1,"rungs":{"farm/cow":-4}}',
  '{"format":1,"rungs":{"farm/cow":"2"}}',
])("the damaged state %j starts again from the first hint", (text) => {
  const folder = scratchFolder({ "hints.json": text });
  expect([1, 2].map(() => new Ladder(folder).climb(cow).rung)).toEqual([1, 2]);
});

test("a newer kit's state is left alone, and the student is told", () => {
  const text = '{"format":2,"ladders":[]}';
  const folder = scratchFolder({ "hints.json": text });
  expect(new Ladder(folder).climb(cow)).toMatchObject({
    rung: 1,
    forgotten: expect.stringContaining("newer"),
  });
  expect(fs.readFileSync(path.join(folder, "hints.json"), "utf8")).toBe(text);
});

test("with nowhere to write, one sitting still climbs", () => {
  for (const folder of [null, path.join(scratchFolder({ file: "" }), "file")]) {
    const ladder = new Ladder(folder);
    expect(ladder.climb(cow).forgotten).toContain("remembered");
    expect(ladder.climb(cow).rung).toBe(2);
  }
});

test("the hints so far are shown, none further, and code keeps its indentation", () => {
  const shown = (rung) => hintLines({ exercise: cow, rung, forgotten: null }, PLAIN).join("\n");
  expect(shown(1)).toBe("Hint 1 of 3 for Cow: the idea\n  The idea of Cow.");
  expect(shown(3)).toMatch(
    /The idea[\s\S]*The construct[\s\S]*\n {4}if \(a\) \{\n {6}b\(\);\n {4}\}$/,
  );
});
