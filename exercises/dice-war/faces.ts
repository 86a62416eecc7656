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

/** The chance that one side gets more points than the other in a round with so many dice each. */
export function chanceToWin(dice: number): number {
  let chances = new Map([[0, 1]]);
  for (let die = 0; die < dice; die++) {
    const next = new Map<number, number>();
    for (const [total, chance] of chances) {
      for (const points of Object.values(WAR_POINTS)) {
        next.set(total + points, (next.get(total + points) ?? 0) + chance / 6);
      }
    }
    chances = next;
  }
  const tie = sum([...chances.values()].map((chance) => chance ** 2));
  return (1 - tie) / 2;
}
