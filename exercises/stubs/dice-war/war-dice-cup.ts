export class WarDiceCup {
  // TODO 1
}
