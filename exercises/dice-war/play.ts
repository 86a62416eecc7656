import { game, runProgram } from "dice-war/suite";

// In a game, a program's output is shown as it is printed.
export default game(async () => {
  await runProgram();
});
