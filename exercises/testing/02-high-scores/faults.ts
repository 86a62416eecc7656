import type { Fault } from "../examiner.js";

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
  "remembers-dropped": {
    does: "still gives the points of a player who has dropped out",
    tip: "Promise 8. Push a player out of the table, then ask for their points.",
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
  "hands-out-list": {
    does: "changes when the array from names() is changed",
    tip: "Promise 9. Change the array that you were given, then ask for the names again.",
  },
  "shares-players": {
    does: "shares its players with the table that was made last",
    tip: "Promise 1. Make two tables in one test. Add to one, and look at the other.",
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
