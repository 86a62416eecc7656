import { aClass, exercise } from "dice-war/authoring";

export default exercise({
  title: "Game",
  buildsOn: ["dice-war/war-dice-cup"],
  requires: [
    aClass("Game")
      .constructedWith("numberOfDice: number, rounds: number")
      .holds(2, "WarDiceCup")
      .holdsResultsOf("WarDiceCup.point", "each side's points")
      .method("playRound(): void")
      .method("startGame(): void"),
  ],
  hints: [
    "Give each part one job. The constructor gets things ready. playRound() plays one " +
      "round. startGame() repeats playRound(), and then prints the ending. What must last " +
      "from round to round lives in fields.",
    "A constructor's parameter is gone when the constructor ends, so keep the number of " +
      "rounds in a field. `+=` adds to a total. A method calls another with `this.`, and " +
      "`console.log()` prints a blank line. Copy the output's words and spaces from the " +
      "lesson.",
    `A runner's total lasts from lap to lap, and one method repeats the other:

    export class Runner {
      private metres = 0;

      runLap(): void {
        this.metres += 400;
      }

      train(laps: number): void {
        for (let left = laps; left > 0; left--) {
          console.log(\`\${left} to go\`);
          this.runLap();
        }
        console.log(\`Done: \${this.metres} m\`);
      }
    }`,
  ],
});
