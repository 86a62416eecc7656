import { samples } from "dice-war/authoring";

const TYPE = "export type PointRule = (value: number) => number;";
const FIELD = "private readonly rule: PointRule;";
const KEEP = "this.rule = rule;";
const POINT = "return this.rule(this.value);";

export default samples({
  mistakes: [
    {
      title: "Drops the rule's answer",
      check: "rule-decides",
      edits: [[POINT, "this.rule(this.value); return this.value;"]],
    },
    {
      title: "Calls the rule in the constructor",
      check: "rule-decides",
      edits: [
        [FIELD, "private readonly points: number;"],
        [KEEP, "this.points = rule(this.value);"],
        [POINT, "return this.points;"],
      ],
    },
    {
      title: "Adds the rule's answer to the value",
      check: "rule-decides",
      edits: [[POINT, "return this.value + this.rule(this.value);"]],
    },
    {
      title: "Takes 0 for no answer",
      check: "rule-decides",
      edits: [[POINT, "return this.rule(this.value) || this.value;"]],
    },
    {
      title: "Rounds the answer",
      check: "rule-decides",
      edits: [[POINT, "return Math.round(this.rule(this.value));"]],
    },
    {
      title: "Calls the rule when it rolls",
      check: "asks-each-time",
      edits: [
        [
          FIELD,
          "private readonly rule: PointRule; private points = 0; override roll(): void { super.roll(); this.points = this.rule(this.value); }",
        ],
        [POINT, "return this.points;"],
      ],
    },
    {
      title: "Rolls in point()",
      check: "rule-decides",
      edits: [[POINT, "this.roll(); return this.rule(this.value);"]],
    },
    {
      title: "Shows its points",
      check: "shows-face",
      edits: [
        [
          FIELD,
          "private readonly rule: PointRule; override toString(): string { return `[${this.point()}]`; }",
        ],
      ],
    },
    {
      title: "Keeps the rule in a static field",
      check: "own-rule",
      edits: [
        [FIELD, "private static rule: PointRule;"],
        [KEEP, "RuleDice.rule = rule;"],
        [POINT, "return RuleDice.rule(this.value);"],
      ],
    },
    {
      title: "Rolls a 1 again",
      check: "rolls-like-dice",
      edits: [
        [
          FIELD,
          "private readonly rule: PointRule; override roll(): void { super.roll(); if (this.value === 1) super.roll(); }",
        ],
      ],
    },
    {
      title: "Forgets super()",
      check: "compiles",
      edits: [["super();", ""]],
    },
    {
      title: "Types the rule as Function",
      check: "PointRule.type",
      edits: [[TYPE, "export type PointRule = Function;"]],
    },
    {
      title: "Rolls in toString()",
      check: "reading-changes-nothing",
      edits: [
        [
          "private readonly rule: PointRule;",
          "private readonly rule: PointRule; override toString(): string { this.roll(); return super.toString(); }",
        ],
      ],
    },
    {
      title: "Rolls again when it would get no points",
      check: "rolls-like-dice",
      edits: [
        [
          "override point()",
          "override roll(): void { super.roll(); if (this.point() === 0) super.roll(); }\noverride point()",
        ],
      ],
    },
  ],
});
