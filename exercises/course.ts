import { course } from "dice-war/authoring";

export default course({
  title: "Dice War",
  description:
    "A dice game and a set of scoring rules in TypeScript, built with classes, inheritance, " +
    "overriding and interfaces.",
  looseFilesTrack: "dice-war",
});
