import { samples } from "dice-war/authoring";

const FIELD = "private listeners: RoundListener[] = [];";
const ADD = "this.listeners.push(listener);";
const REMOVE = "this.listeners = this.listeners.filter((other) => other !== listener);";
const LOOP = "let round = 1; round <= this.rounds; round++";
const ROLL = "const result = this.rollRound(round);";
const EACH = "for (const listener of this.listeners)";
const TELL = "listener(result);";

export default samples({
  mistakes: [
    {
      title: "Still prints",
      check: "prints-nothing",
      edits: [[ROLL, "const result = this.rollRound(round); console.log(result.playerDice);"]],
    },
    {
      title: "Never calls the listener",
      check: "every-round",
      edits: [[TELL, "listener;"]],
    },
    {
      title: "Numbers the rounds from 0",
      check: "every-round",
      edits: [[LOOP, "let round = 0; round < this.rounds; round++"]],
    },
    {
      title: "Tells of the last round alone",
      check: "every-round",
      edits: [[TELL, "if (round === this.rounds) listener(result);"]],
    },
    {
      title: "Plays a round too few",
      check: "every-round",
      edits: [[LOOP, "let round = 1; round < this.rounds; round++"]],
    },
    {
      title: "Tells the running total",
      check: "result",
      edits: [
        [FIELD, "private listeners: RoundListener[] = []; private total = 0;"],
        [
          "playerPoints: this.playerCup.point()",
          "playerPoints: (this.total += this.playerCup.point())",
        ],
      ],
    },
    {
      title: "Tells the player's points for the computer",
      check: "result",
      edits: [["this.computerCup.point()", "this.playerCup.point()"]],
    },
    {
      title: "Always has five dice",
      check: "result",
      edits: [["playerCup = new WarDiceCup(numberOfDice)", "playerCup = new WarDiceCup(5)"]],
    },
    {
      title: "Never rolls the computer's cup",
      check: "both-sides-roll",
      edits: [["this.computerCup.rollAll();", ""]],
    },
    {
      title: "Puts one cup in both fields",
      check: "both-sides-roll",
      edits: [["computerCup = new WarDiceCup(numberOfDice)", "computerCup = this.playerCup"]],
    },
    {
      title: "Keeps one listener",
      check: "all-in-order",
      edits: [[ADD, "this.listeners = [listener];"]],
    },
    {
      title: "Calls the newest listener first",
      check: "all-in-order",
      edits: [[".push(", ".unshift("]],
    },
    {
      title: "Plays a game for each listener",
      check: "all-in-order",
      edits: [
        [EACH, ""],
        [
          "for (let round = 1; round <= this.rounds; round++)",
          "for (const listener of this.listeners) for (let round = 1; round <= this.rounds; round++)",
        ],
      ],
    },
    {
      title: "Rolls for each listener",
      check: "same-for-all",
      edits: [[TELL, "listener(this.rollRound(round));"]],
    },
    {
      title: "Fills in one object again and again",
      check: "results-last",
      edits: [
        [FIELD, "private listeners: RoundListener[] = []; private last = {};"],
        [ROLL, "const result = Object.assign(this.last, this.rollRound(round));"],
      ],
    },
    {
      title: "Drops filter's result",
      check: "removes-listener",
      edits: [["this.listeners = this", "this"]],
    },
    {
      title: "Removes every listener",
      check: "removes-listener",
      edits: [[REMOVE, "this.listeners = [];"]],
    },
    {
      title: "Keeps the wrong listeners",
      check: "removes-listener",
      edits: [["!==", "==="]],
    },
    {
      title: "Splices with no count",
      check: "removes-listener",
      edits: [[REMOVE, "this.listeners.splice(this.listeners.indexOf(listener));"]],
    },
    {
      title: "Splices at -1",
      check: "removes-no-other",
      edits: [
        [REMOVE, "this.listeners = this.listeners.toSpliced(this.listeners.indexOf(listener), 1);"],
      ],
    },
    {
      title: "Remembers the listener's place",
      check: "removes-no-other",
      edits: [
        [ADD, "const place = this.listeners.push(listener) - 1;"],
        [REMOVE, "this.listeners = this.listeners.toSpliced(place, 1);"],
      ],
    },
    {
      title: "Splices under the loop",
      check: "leaves-in-mid-game",
      edits: [
        [
          REMOVE,
          "const at = this.listeners.indexOf(listener); if (at >= 0) this.listeners.splice(at, 1);",
        ],
      ],
    },
    {
      title: "Shares one set of listeners among all games",
      check: "games-share-nothing",
      edits: [
        ["/** A game", "const all = new Set<RoundListener>();\n/** A game"],
        [FIELD, "private listeners = all;"],
        [ADD, "this.listeners.add(listener);"],
        [REMOVE, "this.listeners.delete(listener);"],
      ],
    },
    {
      title: "The computer rolls again when it is behind",
      check: "both-sides-roll",
      edits: [
        [
          "this.computerCup.rollAll();",
          "this.computerCup.rollAll(); if (this.computerCup.point() < this.playerCup.point()) this.computerCup.rollAll();",
        ],
      ],
    },
    {
      title: "Plays a hundred rounds at most",
      check: "every-round",
      edits: [["this.rounds = rounds;", "this.rounds = Math.min(100, rounds);"]],
    },
    {
      title: "Numbers each listener by how many there are",
      check: "removes-no-other",
      edits: [
        [
          "private listeners: RoundListener[] = [];",
          "private listeners = new Map<number, RoundListener>();",
        ],
        [
          "this.listeners.push(listener);",
          "const id = this.listeners.size; this.listeners.set(id, listener);",
        ],
        [
          "this.listeners = this.listeners.filter((other) => other !== listener);",
          "this.listeners.delete(id);",
        ],
        ["of this.listeners)", "of this.listeners.values())"],
      ],
    },
    {
      title: "Shares its cups with every game of the same size",
      check: "games-share-nothing",
      edits: [
        [
          "export class EventGame {",
          "export class EventGame {\nprivate static cups: WarDiceCup[] = [];",
        ],
        [
          "this.playerCup = new WarDiceCup(numberOfDice);",
          "this.playerCup = EventGame.cups[numberOfDice] ??= new WarDiceCup(numberOfDice);",
        ],
      ],
    },
    {
      title: "Stops at a listener that returns false",
      check: "all-in-order",
      edits: [["listener(result);", "if ((listener(result) as unknown) === false) break;"]],
    },
  ],
});
