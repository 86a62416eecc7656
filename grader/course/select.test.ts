import { expect, test } from "vitest";
import { loadCourse } from "./load-course.js";
import { selectExercises } from "./select.js";

const course = await loadCourse();
const idsOf = (typed) => selectExercises(course, [typed]).map(({ id }) => id);

test.each([
  "war-dice",
  "WarDice",
  "dice-war/WarDice",
  "02-war-dice",
  "dice-war/02-war-dice",
  "exercises/dice-war/02-war-dice/",
  ".\\exercises\\dice-war\\02-war-dice\\README.md",
  "starter/dice-war/war-dice.ts",
  "/home/dice-war/starter/dice-war/war-dice.ts",
])("%s names one exercise", (typed) => {
  expect(idsOf(typed)).toEqual(["dice-war/war-dice"]);
});

test("every lesson and every stub names its exercise", () => {
  for (const { id, folder, file } of course.exercises) {
    expect([...idsOf(`${folder}/README.md`), ...idsOf(`starter/${file}`)]).toEqual([id, id]);
  }
});

test.each(["starter/dice-war/", "Dice War"])("%s names a track", (typed) => {
  expect(idsOf(typed)).toEqual(idsOf("dice-war"));
});

test.each([
  ["Dice", /Say dice-war\/dice or scoring\/dice\./],
  ["farkel", /Did you mean farkle\?\nChoose from/],
  ["scoring/strait", /Did you mean scoring\/straight\?/],
  ["chess", /"chess"\.\nChoose from/],
  ["", /""\.\nChoose from/],
])("%j is refused", (typed, message) => {
  expect(() => idsOf(typed)).toThrow(message);
});
