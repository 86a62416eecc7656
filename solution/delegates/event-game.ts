import { WarDiceCup } from "../dice-war/war-dice-cup.js";
import { RoundResult } from "./round-result.js";

/** Is told about a round. */
export type RoundListener = (result: RoundResult) => void;

/** A game of Dice War that tells its listeners about each round, and prints nothing. */
export class EventGame {
  private readonly rounds: number;
  private readonly playerCup: WarDiceCup;
  private readonly computerCup: WarDiceCup;
  private listeners: RoundListener[] = [];

  constructor(numberOfDice: number, rounds: number) {
    this.rounds = rounds;
    this.playerCup = new WarDiceCup(numberOfDice);
    this.computerCup = new WarDiceCup(numberOfDice);
  }

  /** Adds a listener, and returns a function that removes it again. */
  onRound(listener: RoundListener): () => void {
    this.listeners.push(listener);
    return () => {
      // filter makes a new array, so a loop over the old one is not disturbed.
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  play(): void {
    for (let round = 1; round <= this.rounds; round++) {
      const result = this.rollRound(round);
      for (const listener of this.listeners) {
        listener(result);
      }
    }
  }

  private rollRound(round: number): RoundResult {
    this.playerCup.rollAll();
    this.computerCup.rollAll();
    return {
      round,
      playerDice: this.playerCup.toString(),
      playerPoints: this.playerCup.point(),
      computerDice: this.computerCup.toString(),
      computerPoints: this.computerCup.point(),
    };
  }
}
