import { expect, test } from "vitest";
import { Meter } from "./meter.js";

/** Makes calls of so many ticks, until the meter stops one. */
function stoppedIn(calls) {
  const meter = new Meter(600, undefined, { call: 100, exercise: 200 });
  for (const ticks of calls) {
    meter.startCall();
    for (let tick = 0; tick < ticks; tick++) if (meter.isSpent()) return meter;
  }
}

test.each([
  ["one that never ends", [1, Infinity], true],
  ["one that never ends, after a long one", [90, Infinity], true],
  ["one far longer than those before it", [...Array(15).fill(10), Infinity], true],
  ["the last of many short ones", Array(30).fill(10), false],
  ["the last of a few long ones, all alike", [80, 80, 80], false],
])("whether the call that is stopped is to blame: %s", (_, calls, isLong) => {
  expect(stoppedIn(calls).isCallLong).toBe(isLong);
});
