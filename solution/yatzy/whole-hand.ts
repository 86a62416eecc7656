import { Dice } from "../scoring/dice.js";
import { Category } from "./category.js";

/** 1, 2, 3, 4, 5. Their sum is the 15 points that it gives. */
export class SmallStraight extends Category {
  override pick(dice: Dice): Dice {
    return dice.equals(new Dice([1, 2, 3, 4, 5])) ? dice : new Dice([]);
  }
}

/** 2, 3, 4, 5, 6. Their sum is the 20 points that it gives. */
export class LargeStraight extends Category {
  override pick(dice: Dice): Dice {
    return dice.equals(new Dice([2, 3, 4, 5, 6])) ? dice : new Dice([]);
  }
}

/** A pair, and three of another face. */
export class House extends Category {
  override pick(dice: Dice): Dice {
    const counts = [...dice].map((value) => dice.countOf(value));
    return counts.includes(2) && counts.includes(3) ? dice : new Dice([]);
  }
}

/** Five alike. */
export class Yatzy extends Category {
  override pick(dice: Dice): Dice {
    return new Set(dice).size === 1 ? dice : new Dice([]);
  }

  override pointsFor(): number {
    return 50;
  }
}
