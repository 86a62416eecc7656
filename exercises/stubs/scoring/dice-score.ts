export class DiceScore {
  // TODO 1
}
