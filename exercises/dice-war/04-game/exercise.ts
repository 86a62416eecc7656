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
  hints: [],
});
