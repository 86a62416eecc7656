import { exercise, theFile } from "dice-war/authoring";

export default exercise({
  title: "Program",
  buildsOn: ["dice-war/game"],
  requires: [theFile()],
  hints: [],
});
