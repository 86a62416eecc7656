export class WarDice {
  // TODO 1
}
