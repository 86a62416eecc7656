export class Straight {
  // TODO 1
}
