import { samples } from "dice-war/authoring";

function added(member: string): [string, string][] {
  return [
    ["private readonly dice", "private dice"],
    ["  rollAll(): void {", `  ${member}\n\n  rollAll(): void {`],
  ];
}

const NEW_CUP = "const cup = new WarDiceCup(0);";

export default samples({
  mistakes: [
    {
      title: "Has a getter for its array",
      check: "holds-array",
      edits: added("get all(): WarDice[] { return this.dice; }"),
    },
    {
      title: "Makes a cup around its caller's array",
      check: "holds-array",
      edits: added(`static of(dice: WarDice[]) { ${NEW_CUP} cup.dice = dice; return cup; }`),
    },
    {
      title: "Has a clone that holds the same dice",
      check: "holds-array",
      edits: added(`clone() { ${NEW_CUP} cup.dice = [...this.dice]; return cup; }`),
    },
  ],
  styles: [
    {
      title: "Has a clone with dice of its own, and a view of its array",
      edits: added(
        "clone() { return new WarDiceCup(this.dice.length); } get all(): readonly WarDice[] { return this.dice; }",
      ),
    },
  ],
});
