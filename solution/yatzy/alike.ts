import { Dice } from "../scoring/dice.js";
import { Category } from "./category.js";

/** One pair, three alike or four alike: that many dice, of the highest face that has enough. */
export class OfAKind extends Category {
  private readonly size: number;

  constructor(size: number) {
    super();
    this.size = size;
  }

  override pick(dice: Dice): Dice {
    for (let face = 6; face >= 1; face--) {
      if (dice.countOf(face) >= this.size) {
        return new Dice(new Array<number>(this.size).fill(face));
      }
    }
    return new Dice([]);
  }
}

/** Two pairs of different faces. */
export class TwoPairs extends Category {
  override pick(dice: Dice): Dice {
    const pairs: number[] = [];
    for (let face = 1; face <= 6; face++) {
      if (dice.countOf(face) >= 2) {
        pairs.push(face, face);
      }
    }
    return new Dice(pairs.length === 4 ? pairs : []);
  }
}
