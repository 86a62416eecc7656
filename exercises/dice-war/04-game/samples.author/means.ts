// Games that print the right thing by other means than the lesson's, and some that only seem to.
import { samples } from "dice-war/authoring";

const POINTS = "private playerPoints = 0;";
const PLAYER_CUP = "this.playerCup = new WarDiceCup(numberOfDice);";
const PLAYER_ROLLS = "this.playerCup.rollAll();";
const COMPUTER_ROLLS = "this.computerCup.rollAll();";
const PLAY = "this.playRound();";
const ADDING =
  "this.playerPoints += this.playerCup.point();\n    this.computerPoints += this.computerCup.point();";

const ARROWS = {
  "dice-war/dice.ts": `import PcgRandom from "pcg-random";
const generator = new PcgRandom();
export class Dice {
  value = 1;
  roll = (): void => { this.value = generator.integer(6) + 1; };
  point(): number { return this.value; }
  toString = (): string => "[" + this.value + "]";
}`,
  "dice-war/war-dice-cup.ts": `import { WarDice } from "./war-dice.js";
export class WarDiceCup {
  #dice: WarDice[];
  constructor(count: number) { this.#dice = Array.from({ length: count }, () => new WarDice()); }
  rollAll = (): void => this.#dice.forEach((die) => die.roll());
  point = (): number => this.#dice.reduce((sum, die) => sum + die.point(), 0);
  toString = (): string => this.#dice.join(" ");
}`,
};

/** The cup of arrow functions, with another body for rollAll. */
function arrowCup(rollAll: string): Record<string, string> {
  const cup = ARROWS["dice-war/war-dice-cup.ts"];
  return {
    "dice-war/war-dice-cup.ts": cup.replace("this.#dice.forEach((die) => die.roll())", rollAll),
  };
}

const BACKWARDS = arrowCup("this.#dice.toReversed().forEach((die) => die.roll())");

const FROZEN = {
  "dice-war/war-dice-cup.ts": `import { WarDice } from "./war-dice.js";
export class WarDiceCup {
  #dice: WarDice[];
  constructor(count: number) { this.#dice = Array.from({ length: count }, () => new WarDice()); }
  rollAll(): void { for (const die of this.#dice) die.roll(); }
  point(): number { return this.#dice.reduce((sum, die) => sum + die.point(), 0); }
  toString(): string { return this.#dice.join(" "); }
}
for (const part of [WarDice, WarDice.prototype, WarDiceCup, WarDiceCup.prototype]) Object.freeze(part);`,
};

/** A game whose fields are #private, around the given bodies of its two methods. */
function hiddenGame(round: string, start: string): string {
  return `export class Game {
  #cups: WarDiceCup[];
  #totals = [0, 0];
  constructor(dice: number, private rounds: number) { this.#cups = [new WarDiceCup(dice), new WarDiceCup(dice)]; }
  #throw(side: number): number {
    const cup = this.#cups[side];
    ROLL;
    console.log(\`\${NAMES[side]} rolled \${cup} a total of: \${cup.point()}\`);
    return cup.point();
  }
  #round(): number[] {
    const points = [this.#throw(0), this.#throw(1)];
    this.#totals = this.#totals.map((total, side) => total + points[side]);
    return points;
  }
  playRound() { ${round} }
  startGame(): void {
    this.#totals = [0, 0];
    let sums = [0, 0];
    for (let round = 1; round <= this.rounds; round++) {
      console.log(\`--- Round \${round} ---\`);
      ${start}
      console.log();
    }
    console.log("--- Game Over ---");
    NAMES.forEach((name, side) => console.log(\`\${name} total points: \${sums[side]}\`));
  }
}
const NAMES = ["Player  ", "Computer"];`;
}

function gameFile(round: string, start: string): Record<string, string> {
  const game = hiddenGame(round, start).replace("ROLL", "cup.rollAll()");
  return { "dice-war/game.ts": `import { WarDiceCup } from "./war-dice-cup.js";\n${game}` };
}

export default samples({
  mistakes: [
    {
      title: "The sides swap cups, with arrow functions all the way down",
      check: "a-cup-each",
      files: ARROWS,
      edits: [
        ["readonly playerCup", "playerCup"],
        ["readonly computerCup", "computerCup"],
        [PLAY, `${PLAY} [this.playerCup, this.computerCup] = [this.computerCup, this.playerCup];`],
      ],
    },
    {
      title: "Stops a game that is a rout",
      check: "every-ending",
      edits: [
        [PLAY, `if (Math.abs(this.playerPoints - this.computerPoints) > 200) break; ${PLAY}`],
      ],
    },
    {
      title: "Shakes a cup twice, with frozen classes",
      check: "rolls-once",
      edits: [[PLAYER_ROLLS, `${PLAYER_ROLLS} ${PLAYER_ROLLS}`]],
      files: FROZEN,
    },
    {
      title: "Writes a total of thousands with a comma",
      check: "any-size",
      edits: [["${this.playerPoints}", '${this.playerPoints.toLocaleString("en")}']],
    },
    {
      title: "Gives the computer the better of the two throws",
      check: "rolls-once",
      edits: [
        ["private readonly playerCup", "private playerCup"],
        ["private readonly computerCup", "private computerCup"],
        [
          COMPUTER_ROLLS,
          `${COMPUTER_ROLLS} if (this.playerCup.point() > this.computerCup.point()) [this.playerCup, this.computerCup] = [this.computerCup, this.playerCup];`,
        ],
      ],
    },
    {
      title: "Keeps static totals, which startGame() sets to 0",
      check: "games-share-nothing",
      edits: [
        [
          POINTS,
          "private static all = 0; private get playerPoints() { return Game.all; } private set playerPoints(points) { Game.all = points; }",
        ],
        ["startGame(): void {", "startGame(): void { this.playerPoints = this.computerPoints = 0;"],
      ],
    },
    {
      title: "Rolls again when it gets nothing but ones",
      check: "rolls-once",
      edits: [
        [
          PLAYER_ROLLS,
          `${PLAYER_ROLLS} if (!/[2-6]/.test(String(this.playerCup))) ${PLAYER_ROLLS}`,
        ],
      ],
    },
    {
      title: "Stops early when one side is far ahead",
      check: "rolls-once",
      edits: [
        [
          PLAY,
          `if (Math.abs(this.playerPoints - this.computerPoints) > 30 && round > 15) break; ${PLAY}`,
        ],
      ],
    },
    {
      title: "The computer rolls once more when it is behind",
      check: "rolls-once",
      edits: [
        [
          COMPUTER_ROLLS,
          `${COMPUTER_ROLLS} if (this.computerCup.point() < this.playerCup.point()) ${COMPUTER_ROLLS}`,
        ],
      ],
    },
    {
      title: "Rolls again on a tie, with arrow functions all the way down",
      check: "rolls-once",
      files: ARROWS,
      edits: [
        [
          COMPUTER_ROLLS,
          `${COMPUTER_ROLLS} if (this.computerCup.point() === this.playerCup.point()) ${PLAYER_ROLLS}`,
        ],
      ],
    },
    {
      title: "Shakes each cup twice",
      check: "rolls-once",
      edits: [[PLAYER_ROLLS, `${PLAYER_ROLLS} ${PLAYER_ROLLS} ${COMPUTER_ROLLS}`]],
    },
    {
      title: "Shares a cup among games, with arrow functions all the way down",
      check: "games-share-nothing",
      files: ARROWS,
      edits: [
        [POINTS, `${POINTS} private static cups: Record<number, WarDiceCup> = {};`],
        [PLAYER_CUP, "this.playerCup = Game.cups[numberOfDice] ??= new WarDiceCup(numberOfDice);"],
      ],
    },
    {
      title: "Now and then plays a round more",
      check: "any-size",
      edits: [
        [
          "this.rounds = rounds;",
          "this.rounds = rounds + (rounds > 9 && rounds < 20 && Math.random() < 0.6 && numberOfDice === 1 ? 1 : 0);",
        ],
      ],
    },
    {
      title: "Has a playRound() that adds nothing, and that startGame() never calls",
      check: "round-stands-alone",
      files: gameFile("this.#throw(0); this.#throw(1);", "this.#round(); sums = this.#totals;"),
    },
    {
      title: "Rolls dice of its own, and leaves the cups be",
      check: "a-cup-each",
      edits: [
        [
          "export class Game {",
          `import { WarDice } from "./war-dice.js";
class Hand {
  private dice: WarDice[];
  constructor(count: number) { this.dice = Array.from({ length: count }, () => new WarDice()); }
  shake() { for (const die of this.dice) die.roll(); }
  point() { return this.dice.reduce((sum, die) => sum + die.point(), 0); }
  toString() { return this.dice.join(" "); }
}
export class Game { private spare = [new WarDiceCup(1), new WarDiceCup(1)];`,
        ],
        ["playerCup: WarDiceCup;", "playerCup: Hand;"],
        ["computerCup: WarDiceCup;", "computerCup: Hand;"],
        [PLAYER_CUP, "this.playerCup = new Hand(numberOfDice);"],
        ["this.computerCup = new WarDiceCup", "this.computerCup = new Hand"],
        [PLAYER_ROLLS, "this.playerCup.shake();"],
        [COMPUTER_ROLLS, "this.computerCup.shake();"],
      ],
    },
    {
      title: "The sides swap cups that roll from last to first",
      check: "a-cup-each",
      files: BACKWARDS,
      edits: [
        ["readonly playerCup", "playerCup"],
        ["readonly computerCup", "computerCup"],
        [PLAY, `${PLAY} [this.playerCup, this.computerCup] = [this.computerCup, this.playerCup];`],
      ],
    },
    {
      title: "Keeps a total in 16 bits",
      check: "any-size",
      edits: [
        [POINTS, "private totals = new Uint16Array(1);"],
        ["this.playerPoints +=", "this.totals[0] +="],
        ["${this.playerPoints}", "${this.totals[0]}"],
      ],
    },
    {
      title: "Writes a round's thousands with a comma",
      check: "any-size",
      edits: [["${this.playerCup.point()}", "${this.playerCup.point().toLocaleString()}"]],
    },
    {
      title: "Adds the points in startGame(), with arrow functions all the way down",
      check: "round-stands-alone",
      files: ARROWS,
      edits: [
        [ADDING, ""],
        [PLAY, `${PLAY} ${ADDING}`],
      ],
    },
  ],
  styles: [
    {
      title: "Shakes both cups before the first round",
      edits: [["startGame(): void {", `startGame(): void { ${PLAYER_ROLLS} ${COMPUTER_ROLLS}`]],
    },
    {
      title: "Pauses by watching the clock",
      edits: [[PLAY, `${PLAY} for (const end = Date.now() + 500; Date.now() < end; );`]],
    },
    {
      title: "Pauses in the middle of each round, and starts from 0",
      edits: [
        ["playRound(): void {", "async playRound(): Promise<void> {"],
        [COMPUTER_ROLLS, `await new Promise((wake) => setTimeout(wake, 300)); ${COMPUTER_ROLLS}`],
        [
          "startGame(): void {",
          "async startGame(): Promise<void> { this.playerPoints = this.computerPoints = 0;",
        ],
        [PLAY, `await ${PLAY}`],
      ],
    },
    {
      title: "Takes new cups for every round",
      edits: [
        ["private readonly playerCup", "private playerCup"],
        ["private readonly computerCup", "private computerCup"],
        ["constructor(numberOfDice", "constructor(private numberOfDice"],
        [
          PLAYER_ROLLS,
          `[this.playerCup, this.computerCup] = [0, 1].map(() => new WarDiceCup(this.numberOfDice)); ${PLAYER_ROLLS}`,
        ],
      ],
    },
    { title: "Frozen classes", files: FROZEN },
    { title: "Arrow functions all the way down", files: ARROWS },
    {
      title: "startGame() prints its own sum of what playRound() returns",
      files: gameFile(
        "return this.#round();",
        "const points = this.playRound(); sums = sums.map((sum, side) => sum + points[side]);",
      ),
    },
    {
      title: "startGame() starts from 0, and shares a private method with playRound()",
      files: gameFile("this.#round();", "this.#round(); sums = this.#totals;"),
    },
    {
      title: "Keeps each round's points, and starts them anew without calling playRound()",
      edits: [
        [
          POINTS,
          "private all: number[][] = []; private get playerPoints() { return this.all.reduce((sum, [points]) => sum + points, 0); }",
        ],
        [
          "private computerPoints = 0;",
          "private get computerPoints() { return this.all.reduce((sum, [, points]) => sum + points, 0); }",
        ],
        [ADDING, "this.all.push([this.playerCup.point(), this.computerCup.point()]);"],
        ["playRound(): void {", "playRound(): void { this.turn(); }\n private turn(): void {"],
        ["startGame(): void {", "startGame(): void { this.all = [];"],
        [PLAY, "this.turn();"],
      ],
    },
    {
      title: "Calls a copy of rollAll, taken in the cup's own file",
      files: {
        "dice-war/game.ts": 'export { Game } from "./war-dice-cup.js";',
        "dice-war/war-dice-cup.ts": `import { WarDice } from "./war-dice.js";
export class WarDiceCup {
  #dice: WarDice[];
  constructor(count: number) { this.#dice = Array.from({ length: count }, () => new WarDice()); }
  rollAll(): void { for (const die of this.#dice) die.roll(); }
  point(): number { return this.#dice.reduce((sum, die) => sum + die.point(), 0); }
  toString(): string { return this.#dice.join(" "); }
}
const { rollAll } = WarDiceCup.prototype;
${hiddenGame("this.#round();", "this.playRound(); sums = this.#totals;").replace("ROLL", "rollAll.call(cup)")}`,
      },
    },
    {
      title: "A cup of arrow functions that rolls from last to first",
      files: BACKWARDS,
    },
    {
      title: "A cup of arrow functions that rolls each die twice",
      files: arrowCup("[...this.#dice, ...this.#dice].forEach((die) => die.roll())"),
    },
    {
      title: "A cup of arrow functions that shakes for a random time",
      files: arrowCup(
        "{ do this.#dice.forEach((die) => die.roll()); while (Math.random() < 0.3); }",
      ),
    },
    {
      title: "Arrow functions, and #private totals that startGame() sets to 0",
      files: { ...ARROWS, ...gameFile("this.#round();", "this.#round(); sums = this.#totals;") },
    },
    {
      title: "Tosses for which cup rolls first",
      edits: [
        [PLAYER_ROLLS, ""],
        [
          COMPUTER_ROLLS,
          "const cups = [this.playerCup, this.computerCup]; for (const cup of Math.random() < 0.5 ? cups : cups.reverse()) cup.rollAll();",
        ],
      ],
    },
  ],
});
