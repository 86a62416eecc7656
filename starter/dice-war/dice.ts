export class Dice {
  // TODO 1
}
