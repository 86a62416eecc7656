import { game, runProgram } from "dice-war/suite";

export default game(async ({ say }) => {
  say((await runProgram()).replace(/\n$/, ""));
});
