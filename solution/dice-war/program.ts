import { Game } from "./game.js";

const numberOfDice = 5;
const rounds = 5;

const game = new Game(numberOfDice, rounds);
game.startGame();
