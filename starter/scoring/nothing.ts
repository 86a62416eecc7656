export class Nothing {
  // TODO 1
}
