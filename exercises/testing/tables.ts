// The tables that the student's tests are tried on. Each function's text runs on its own.
import type { Version } from "dice-war/suite";

/** In the order in which the student meets them. Each breaks a numbered promise of the lesson. */
export const FAULTS = {
  "never-sorts": {
    does: "lists its players in the order in which they came",
    tip: "Promise 2. Add the players in another order than the one that you expect back.",
  },
  "later-wins-tie": {
    does: "puts the later of two equal results first",
    tip: "Promise 3. Give two players the same points, in a table with room for both.",
  },
  "alphabet-wins-tie": {
    does: "puts equal results in alphabetical order",
    tip: "Promise 3. Your names may be in the right order by accident. Choose some that are not.",
  },
  "refuses-no-points": {
    does: "refuses a result of 0 points",
    tip: "Promise 4. Try the smallest result there is, in a table that has room.",
  },
  "grows-past-size": {
    does: "holds more players than its size",
    tip: "Promise 5. Fill a table, add one more player, and look at the whole list.",
  },
  "closed-when-full": {
    does: "takes no newcomer once it is full",
    tip: "Promise 5. Offer a full table a result that belongs in it.",
  },
  "tie-gets-in": {
    does: "lets a newcomer push out a player with the same points",
    tip: "Promise 5 has an edge: which is the best result that a full table refuses?",
  },
  "always-says-true": {
    does: "returns true for a newcomer whom it refuses",
    tip: "Promise 7. Check what add() returns when a full table refuses a newcomer.",
  },
  "always-says-false": {
    does: "returns false for a result that it takes",
    tip: "Promise 7. Check what add() returns when the table takes the result, too.",
  },
  "remembers-dropped": {
    does: "still gives the points of a player who has dropped out",
    tip: "Promise 8. Push a player out of the table, then ask for their points.",
  },
  "stranger-has-zero": {
    does: "gives 0 as the points of a player who is not in it",
    tip: "Promise 8. `toBeFalsy()` accepts 0 too. Expect `undefined` itself.",
  },
  "lists-twice": {
    does: "lists a player twice who does better",
    tip: "Promise 6. Let a player beat their own result, where the old one would still fit in.",
  },
  "stays-in-place": {
    does: "leaves a player who does better in their old place",
    tip: "Promises 2 and 6. Let a player improve enough to pass another.",
  },
  "drops-on-improvement": {
    does: "drops its last player when it is full and another does better",
    tip: "Promise 6. Two rules meet here: let a player improve in a table that is full.",
  },
  "worse-replaces": {
    does: "replaces a player's result with a worse one",
    tip: "Promise 6. Let a player who is in the table do worse.",
  },
  "same-replaces": {
    does: "takes a player's result again when it is no better, only the same",
    tip: "Promise 6 has an edge: let a player repeat their result, and check the answer.",
  },
  "refuses-but-takes": {
    does: "returns false for a result that it must refuse, but takes it all the same",
    tip: "Promise 7. The answer can be right and the table wrong: look at the table after a refusal.",
  },
  "hands-out-list": {
    does: "changes when the array from names() is changed",
    tip: "Promise 9. Change the array that you were given, then ask for the names again.",
  },
  "shares-players": {
    does: "shares its players with the table that was made last",
    tip: "Promise 1. Make two tables in one test. Add to one, and look at the other.",
  },
} satisfies Record<string, { does: string; tip: string }>;

export type FaultName = keyof typeof FAULTS;

/** Correct, until one of its faults is switched on. */
export const switchable: Version<FaultName> = (fault) => {
  interface Contents {
    order: string[];
    points: Map<string, number>;
  }
  let newest: Contents;

  class HighScores {
    readonly #own: Contents = { order: [], points: new Map() };
    readonly #room: number;

    constructor(size: number) {
      this.#room = fault === "grows-past-size" ? size + 1 : size;
      newest = this.#own;
    }

    get #contents(): Contents {
      return fault === "shares-players" ? newest : this.#own;
    }

    add(name: string, points: number): boolean {
      if (this.#room === 0) return false;
      if (points === 0 && fault === "refuses-no-points") return false;
      const isListed = this.#contents.order.includes(name);
      const isTaken = isListed ? this.#improve(name, points) : this.#admit(name, points);
      if (!isTaken && fault === "refuses-but-takes") {
        const { order } = this.#contents;
        order.splice(isListed ? order.indexOf(name) : -1, 1);
        this.#insert(name, points);
      }
      return isTaken && fault !== "always-says-false";
    }

    names(): string[] {
      const { order } = this.#contents;
      return fault === "hands-out-list" ? order : [...order];
    }

    pointsOf(name: string): number | undefined {
      const { order, points } = this.#contents;
      if (order.includes(name) || fault === "remembers-dropped") return points.get(name);
      return fault === "stranger-has-zero" ? 0 : undefined;
    }

    #admit(name: string, result: number): boolean {
      const { order } = this.#contents;
      if (order.length >= this.#room) {
        const [weakest, toBeat] = this.#weakest();
        const getsIn = result > toBeat || (result === toBeat && fault === "tie-gets-in");
        if (!getsIn || fault === "closed-when-full") return fault === "always-says-true";
        order.splice(order.indexOf(weakest), 1);
      }
      return this.#insert(name, result);
    }

    /** Does not go by the list, so that a wrong order shows in names() alone. */
    #weakest(): [name: string, points: number] {
      const { order, points } = this.#contents;
      const listed = [...points].filter(([name]) => order.includes(name));
      return listed.reduce((last, each) => (each[1] <= last[1] ? each : last));
    }

    #improve(name: string, result: number): boolean {
      const { order, points } = this.#contents;
      const best = points.get(name) ?? 0;
      if (result < best && fault !== "worse-replaces") return false;
      if (result === best && fault !== "same-replaces") return false;
      if (fault === "stays-in-place") return this.#record(name, result);

      const mustDrop = order.length >= this.#room && order.at(-1) !== name;
      if (mustDrop && fault === "drops-on-improvement") order.pop();
      if (fault !== "lists-twice") order.splice(order.indexOf(name), 1);
      this.#insert(name, result);
      order.splice(this.#room);
      return true;
    }

    #insert(name: string, result: number): boolean {
      const { order, points } = this.#contents;
      const passes = (other: string): boolean => {
        const theirs = points.get(other) ?? 0;
        if (result !== theirs) return result > theirs && fault !== "never-sorts";
        return fault === "later-wins-tie" || (fault === "alphabet-wins-tie" && name < other);
      };
      const place = order.findIndex(passes);
      order.splice(place === -1 ? order.length : place, 0, name);
      return this.#record(name, result);
    }

    /** Keeps the Map's keys in the order in which the players got their points. */
    #record(name: string, result: number): boolean {
      const { points } = this.#contents;
      points.delete(name);
      points.set(name, result);
      return true;
    }
  }
  return { HighScores };
};

const withMap: Version = () => ({
  HighScores: class HighScores {
    private readonly results = new Map<string, number>();

    constructor(private readonly capacity: number) {}

    add(player: string, result: number): boolean {
      if (result <= (this.results.get(player) ?? Number.NEGATIVE_INFINITY)) return false;
      // A Map keeps the order in which its keys were set, and sorting keeps that among equals.
      this.results.delete(player);
      this.results.set(player, result);
      for (const loser of this.names().slice(this.capacity)) this.results.delete(loser);
      return this.results.has(player);
    }

    names(): string[] {
      return [...this.results].sort(([, a], [, b]) => b - a).map(([player]) => player);
    }

    pointsOf(player: string): number | undefined {
      return this.results.get(player);
    }
  },
});

const withChain: Version = () => {
  interface Link {
    who: string;
    score: number;
    next: Link | null;
  }

  class HighScores {
    /** Stands before the best player, and is no player. */
    private readonly start: Link = { who: "", score: Number.POSITIVE_INFINITY, next: null };

    constructor(private readonly limit: number) {}

    add(who: string, score: number): boolean {
      const beforeOld = this.walk((next) => next.who !== who);
      if (beforeOld.next !== null && beforeOld.next.score >= score) return false;
      beforeOld.next = beforeOld.next?.next ?? null;
      const beforeNew = this.walk((next) => next.score >= score);
      beforeNew.next = { who, score, next: beforeNew.next };
      let count = 0;
      this.walk(() => ++count <= this.limit).next = null;
      return this.pointsOf(who) !== undefined;
    }

    names(): string[] {
      const list: string[] = [];
      this.walk((next) => list.push(next.who) > 0);
      return list;
    }

    pointsOf(who: string): number | undefined {
      return this.walk((next) => next.who !== who).next?.score;
    }

    private walk(goOn: (next: Link) => boolean): Link {
      let link = this.start;
      while (link.next !== null && goOn(link.next)) link = link.next;
      return link;
    }
  }
  return { HighScores };
};

/** More correct versions, each written in another way. */
export const others = [withMap, withChain];
