// TODO 1
