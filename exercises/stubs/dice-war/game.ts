export class Game {
  // TODO 1
}
