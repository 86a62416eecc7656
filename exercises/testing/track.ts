import { track } from "dice-war/authoring";

export default track({
  title: "Testing",
  order: 6,
  required: false,
  testsAreWork: true,
  packages: ["vitest", "pcg-random"],
});
