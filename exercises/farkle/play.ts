// Farkle against the computer: `npm run play -- --game farkle`. The student's classes keep the rules.
import { game, student } from "dice-war/suite";
import { computersTurn, playersTurn } from "./game/turns.js";
import { GOAL, HELP } from "./game/words.js";
import { allRules } from "./usual-rules.js";

export default game(async (table) => {
  const book = new student.RuleBook(allRules());
  let [yours, computers] = [0, 0];
  table.say(`Farkle, on your own classes\n\n${HELP}`);

  // Both have the same number of turns, and a draw is played on.
  for (let round = 1; Math.max(yours, computers) < GOAL || yours === computers; round++) {
    table.say(`\n--- Round ${round}: you ${yours}, the computer ${computers} ---`);
    const won = await playersTurn(table, book);
    if (won === "quit") {
      table.say(`You left the game with ${yours} points, against ${computers}.`);
      return;
    }
    yours += won;
    table.say("");
    computers += computersTurn(table, book, yours >= GOAL ? yours - computers + 1 : 0);
  }
  table.say(`\n--- Game over: you ${yours}, the computer ${computers} ---`);
  table.say(yours > computers ? "You win!" : "The computer wins.");
});
