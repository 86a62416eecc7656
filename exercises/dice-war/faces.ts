/** What each face is worth in Dice War. */
export const WAR_POINTS: Record<number, number> = { 1: 2, 2: 2, 3: 6, 4: 4, 5: 10, 6: 6 };

export function isFace(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= 6;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function worth(faces: readonly number[]): number {
  return sum(faces.map((face) => WAR_POINTS[face] ?? face));
}

/** `[3, 5]` as the course writes it: `[3] [5]`. */
export function written(faces: readonly unknown[]): string {
  return `[${faces.join("] [")}]`;
}
