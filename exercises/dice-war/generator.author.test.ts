// pcg-random 2.0.1 ignores the bound of integer(). These tests fail on any release like it.
import PcgRandom from "pcg-random";
import { expect, test } from "vitest";

test("gives the reference sequence of PCG32", () => {
  const generator = new PcgRandom(0, 42, 0, 109);
  const numbers = [1, 2, 3].map(() => generator.integer().toString(16));
  expect(numbers).toEqual(["a15c02b7", "7b47f409", "ba1d3330"]);
});

test.each([2, 6, 7, 8, 100])(
  "integer(%i) gives each number below its bound, and no other",
  (max) => {
    const generator = new PcgRandom(1);
    const seen = new Set(Array.from({ length: 3000 }, () => generator.integer(max)));
    expect([...seen].sort((a, b) => a - b)).toEqual([...Array(max).keys()]);
  },
);

test("number() gives fractions from 0 up to 1", () => {
  const generator = new PcgRandom(1);
  const tenths = new Set(Array.from({ length: 500 }, () => Math.floor(generator.number() * 10)));
  expect([...tenths].sort()).toEqual([...Array(10).keys()]);
});

test("generators differ without a seed, and agree with the same one", () => {
  const start = (seed?: number) => new PcgRandom(seed).number();
  expect(new Set([start(), start(), start()]).size).toBeGreaterThan(1);
  expect(start(7)).toBe(start(7));
});
