import { track } from "dice-war/authoring";

export default track({
  title: "Dice War",
  order: 1,
  required: true,
  expectedOutput: `--- Round 1 ---
Player   rolled [5] [2] [3] [5] [1] a total of: 30
Computer rolled [5] [5] [2] [6] [6] a total of: 34

--- Round 2 ---
Player   rolled [5] [1] [2] [6] [3] a total of: 26
Computer rolled [4] [3] [5] [5] [2] a total of: 32

--- Game Over ---
Player   total points: 56
Computer total points: 66`,
});
