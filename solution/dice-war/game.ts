import { WarDiceCup } from "./war-dice-cup.js";

/** A game of Dice War between the player and the computer. */
export class Game {
  private readonly rounds: number;
  private readonly playerCup: WarDiceCup;
  private readonly computerCup: WarDiceCup;
  private playerPoints = 0;
  private computerPoints = 0;

  constructor(numberOfDice: number, rounds: number) {
    this.rounds = rounds;
    this.playerCup = new WarDiceCup(numberOfDice);
    this.computerCup = new WarDiceCup(numberOfDice);
  }

  playRound(): void {
    this.playerCup.rollAll();
    this.computerCup.rollAll();

    this.playerPoints += this.playerCup.point();
    this.computerPoints += this.computerCup.point();

    console.log(`Player   rolled ${this.playerCup} a total of: ${this.playerCup.point()}`);
    console.log(`Computer rolled ${this.computerCup} a total of: ${this.computerCup.point()}`);
  }

  startGame(): void {
    for (let round = 1; round <= this.rounds; round++) {
      console.log(`--- Round ${round} ---`);
      this.playRound();
      console.log();
    }

    console.log("--- Game Over ---");
    console.log(`Player   total points: ${this.playerPoints}`);
    console.log(`Computer total points: ${this.computerPoints}`);
  }
}
