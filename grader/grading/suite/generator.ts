import type PcgRandom from "pcg-random";
import type { GeneratorUse, RunOptions } from "./runtime.js";

interface Internals {
  setSeed(...seed: unknown[]): unknown;
  next_(): number;
  integer(bound?: number): number;
  number(): number;
}

/** How near to 0 and to 1 an extreme fraction comes. What is rarer than that is nobody's fault. */
const EDGE = 1e-6;
const LONGEST_STREAK = 12;

let original: Internals | undefined;

/** Counts the use of pcg-random from now on, and feeds it from one stream if `stream` is given. */
export function watchGenerator(
  Generator: typeof PcgRandom,
  stream: RunOptions["generator"],
): GeneratorUse {
  const prototype = Generator.prototype as unknown as Internals;
  original ??= { ...prototype };
  const { setSeed, next_ } = original;
  Object.assign(prototype, original);
  const source =
    stream === undefined ? undefined : new Generator(stream === "extreme" ? 1 : stream);
  const use = { created: 0, seeded: 0, draws: 0 };
  let seeding = false;

  prototype.setSeed = function (...seed: unknown[]): unknown {
    use.created += 1;
    if (seed[0] != null || seed[1] != null) use.seeded += 1;
    seeding = true;
    try {
      return setSeed.apply(this, seed);
    } finally {
      seeding = false;
    }
  };
  prototype.next_ = function (): number {
    if (seeding) return next_.call(this);
    use.draws += 1;
    return next_.call(source ?? this);
  };
  if (stream === "extreme") {
    prototype.number = extremeFractions(() => next_.call(source) / 2 ** 32);
    prototype.integer = (bound) => Math.floor(prototype.number() * ((bound ?? 0) >>> 0 || 2 ** 32));
  }
  return use;
}

/** Fractions that come in streaks, a third of them at an edge. */
function extremeFractions(random: () => number): () => number {
  let [fraction, left] = [0, 0];
  return () => {
    if (left-- > 0) return fraction;
    fraction = Math.min(Math.max(1.5 * random() - 0.25, EDGE), 1 - EDGE);
    left = Math.floor(random() * LONGEST_STREAK);
    return fraction;
  };
}
