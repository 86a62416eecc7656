/** pcg-random 1.0.0 comes without types, so the kit describes it here. */
declare module "pcg-random" {
  /** A generator of random numbers. Make one, keep it, and ask it for number after number. */
  export default class PcgRandom {
    /** Without a seed, every run gives other numbers. The same seed always gives the same ones. */
    constructor(
      seed?: number | null,
      seedLow?: number | null,
      increment?: number,
      incrementLow?: number,
    );
    /** A whole number from 0 up to `max`, but never `max` itself. Without `max`: up to 2^32. */
    integer(max?: number): number;
    /** A fraction from 0 up to 1, but never 1 itself. */
    number(): number;
    /** Starts again from a seed. */
    setSeed(
      seed?: number | null,
      seedLow?: number | null,
      increment?: number,
      incrementLow?: number,
    ): this;
    getState(): [number, number, number, number];
    setState(state: ArrayLike<number>): void;
  }
}
