import { Dice } from "../scoring/dice.js";
import { RuleBook } from "./rule-book.js";

export type TurnState = "playing" | "banked" | "farkled";

/** One player's turn, from the first throw until it is banked or lost. */
export class Turn {
  private readonly ruleBook: RuleBook;
  private readonly rollDice: (count: number) => Dice;
  private currentState: TurnState = "playing";
  private latestThrow = new Dice([]);
  private pointsSoFar = 0;

  constructor(ruleBook: RuleBook, rollDice: (count: number) => Dice) {
    this.ruleBook = ruleBook;
    this.rollDice = rollDice;
    this.roll(6);
  }

  get state(): TurnState {
    return this.currentState;
  }

  get dice(): Dice {
    return this.latestThrow;
  }

  get points(): number {
    return this.pointsSoFar;
  }

  /** Sets scoring dice aside, and rolls the rest. */
  keep(kept: Dice): void {
    this.checkPlaying();
    if (kept.count === 0) {
      throw new RangeError("Keep at least one die.");
    }
    if (!this.dice.contains(kept)) {
      throw new RangeError(`${kept} is not among ${this.dice}.`);
    }
    if (!this.allScore(kept)) {
      throw new RangeError(`Not all of ${kept} score.`);
    }

    this.pointsSoFar += this.ruleBook.pointsFor(kept);
    const rest = this.dice.count - kept.count;
    this.roll(rest === 0 ? 6 : rest);
  }

  /** Takes what the latest throw is worth, and ends the turn. */
  bank(): void {
    this.checkPlaying();
    this.pointsSoFar += this.ruleBook.pointsFor(this.dice);
    this.currentState = "banked";
  }

  private roll(count: number): void {
    this.latestThrow = this.rollDice(count);
    if (this.ruleBook.scoresFor(this.latestThrow).length === 0) {
      this.pointsSoFar = 0;
      this.currentState = "farkled";
    }
  }

  private allScore(dice: Dice): boolean {
    let scoring = 0;
    for (const result of this.ruleBook.scoresFor(dice)) {
      scoring += result.scoringDice.count;
    }
    return scoring === dice.count;
  }

  private checkPlaying(): void {
    if (this.currentState !== "playing") {
      throw new Error("The turn is over.");
    }
  }
}
