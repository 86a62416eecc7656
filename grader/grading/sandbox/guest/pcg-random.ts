// The package pcg-random, as a hand-in gets it. A grade takes thousands of rolls, and the package's
// own step is slow in here: it multiplies in small pieces, through several calls. So the same step
// is written out below, and a test compares the two.
import PcgRandom from "pcg-random";
import { watchGenerator } from "../../suite/generator.js";
import type { GeneratorUse, RunOptions } from "../../suite/runtime.js";

const { imul } = Math;

/** The state is a 64-bit number and an increment, each as its high and its low half. */
function next_(this: { state_: Int32Array }): number {
  const state = this.state_;
  const high = state[0] as number;
  const low = state[1] as number;

  // state = state * 0x5851f42d4c957f2d + increment. No product below passes 2 ** 53.
  const upper = (low >>> 16) * 0x4c957f2d;
  const lower =
    (low & 0xffff) * 0x4c957f2d + (upper & 0xffff) * 0x10000 + ((state[3] as number) >>> 0);
  const carry = ((upper / 0x10000) | 0) + ((lower / 0x100000000) | 0);
  state[0] = carry + imul(low, 0x5851f42d) + imul(high, 0x4c957f2d) + (state[2] as number);
  state[1] = lower;

  const mixed = ((((high << 14) | (low >>> 18)) ^ low) >>> 27) | (((high >>> 18) ^ high) << 5);
  const turn = high >>> 27;
  return ((mixed >>> turn) | (mixed << -turn)) >>> 0;
}

Object.assign(PcgRandom.prototype, { next_ });
// The bundler has given it a number.
Object.defineProperty(PcgRandom, "name", { value: "PcgRandom" });

export const generatorPackage = { "pcg-random": { default: PcgRandom } };

export function startGenerator(stream: RunOptions["generator"]): GeneratorUse {
  return watchGenerator(PcgRandom, stream);
}
