// This file is given. Leave it as it is.

/** What happened in one round. */
export interface RoundResult {
  /** The round's number. The first is 1. */
  readonly round: number;
  /** The player's cup as text, such as "[3] [5] [2]". */
  readonly playerDice: string;
  /** What the player's dice are worth in this round. */
  readonly playerPoints: number;
  readonly computerDice: string;
  readonly computerPoints: number;
}
