export class SingleValue {
  // TODO 1
}
