import { samples } from "dice-war/authoring";

export default samples({
  mistakes: [
    {
      title: "Prints when it rolls",
      check: "rolls-silently",
      edits: [["roll(): void {", 'roll(): void { console.log("rolling");']],
    },
    {
      title: "Forgets the dollar sign",
      check: "shows-value",
      edits: [["[${this.value}]", "[{this.value}]"]],
    },
    {
      title: "Never begins with a 1",
      check: "independent",
      edits: [
        ["private face = 1;", "private face = 1; private isNew = true;"],
        [
          "this.face = generator.integer(6) + 1;",
          "this.face = this.isNew ? generator.integer(5) + 2 : generator.integer(6) + 1; this.isNew = false;",
        ],
      ],
    },
    {
      title: "Has five seeds that take turns",
      check: "independent",
      diagnosis: "die-clock-seed",
      edits: [
        ["const generator = new PcgRandom();", "const seed = Math.random() * 1e9; let made = 0;"],
        [
          "private face = 1;",
          "private face = 1; private generator = new PcgRandom(seed + (made++ % 5));",
        ],
        ["this.face = generator.integer(6) + 1;", "this.face = this.generator.integer(6) + 1;"],
      ],
    },
    {
      title: "Avoids what another die has just rolled",
      check: "independent",
      edits: [
        [
          "const generator = new PcgRandom();",
          "const generator = new PcgRandom(); let last: Dice | undefined;",
        ],
        [
          "this.face = generator.integer(6) + 1;",
          "do { this.face = generator.integer(6) + 1; } while (last !== this && last?.face === this.face); last = this;",
        ],
      ],
    },
    {
      title: "Rolls the die before it when it is made",
      check: "independent",
      edits: [
        [
          "const generator = new PcgRandom();",
          "const generator = new PcgRandom(); let last: Dice | undefined;",
        ],
        ["private face = 1;", "private face = 1; constructor() { last?.roll(); last = this; }"],
      ],
    },
    {
      title: "Rolls by itself after ten readings",
      check: "reading-changes-nothing",
      edits: [
        ["private face = 1;", "private face = 1; private readings = 0;"],
        ["return this.face;", "if (++this.readings > 10) this.roll(); return this.face;"],
        [
          "this.face = generator.integer(6) + 1;",
          "this.face = generator.integer(6) + 1; this.readings = 0;",
        ],
      ],
    },
    {
      title: "Adds up its points until the next roll",
      check: "reading-changes-nothing",
      edits: [
        ["private face = 1;", "private face = 1; private points = 0;"],
        ["return this.value;", "return (this.points += this.value);"],
        [
          "this.face = generator.integer(6) + 1;",
          "this.face = generator.integer(6) + 1; this.points = 0;",
        ],
      ],
    },
    {
      title: "Shows the die that was rolled last",
      check: "shows-value",
      edits: [
        ["private face = 1;", 'private face = 1; private static text = "";'],
        ["integer(6) + 1;", "integer(6) + 1; Dice.text = `[${this.face}]`;"],
        ["return `[${this.value}]`;", "return Dice.text;"],
      ],
    },
    {
      title: "Brings its points up to date only when the value is read",
      check: "point-is-value",
      edits: [
        ["private face = 1;", "private face = 1; private points = 1;"],
        ["return this.face;", "return (this.points = this.face);"],
        ["point(): number {\n    return this.value;", "point(): number { return this.points;"],
      ],
    },
    {
      title: "Has 250 possible seeds",
      check: "runs-differ",
      edits: [["new PcgRandom();", "new PcgRandom(Math.random() * 250);"]],
    },
    {
      title: "Seeds with whole seconds",
      check: "runs-differ",
      edits: [["new PcgRandom();", "new PcgRandom(Date.now() / 1000);"]],
    },
    {
      title: "Gives each die one of 1,000 seeds",
      check: "independent",
      edits: [
        ["const generator = new PcgRandom();", ""],
        [
          "private face = 1;",
          "private face = 1; private generator = new PcgRandom(Math.random() * 1000);",
        ],
        ["this.face = generator.integer(6) + 1;", "this.face = this.generator.integer(6) + 1;"],
      ],
    },
    {
      title: "Keeps a die's serial number in a byte",
      check: "independent",
      edits: [
        ["const generator = new PcgRandom();", "let made = 0;"],
        [
          "private face = 1;",
          "private face = 1; private generator = new PcgRandom(Date.now() + (made++ & 0xff));",
        ],
        ["this.face = generator.integer(6) + 1;", "this.face = this.generator.integer(6) + 1;"],
      ],
    },
    {
      title: "Seeds each die from the clock minus a counter",
      check: "independent",
      edits: [
        ["const generator = new PcgRandom();", "let made = 0;"],
        [
          "private face = 1;",
          "private face = 1; private generator = new PcgRandom(Date.now() - made++);",
        ],
        ["this.face = generator.integer(6) + 1;", "this.face = this.generator.integer(6) + 1;"],
      ],
      diagnosis: "die-clock-seed",
    },
    {
      title: "Rolls a 7 once in 65,536 rolls",
      check: "one-to-six",
      edits: [
        [
          "this.face = generator.integer(6) + 1;",
          "this.face = Math.floor((generator.integer(65536) / 65535) * 6) + 1;",
        ],
      ],
    },
    {
      title: "Cheers at seven alike in a row",
      check: "rolls-silently",
      edits: [
        ["private face = 1;", "private face = 1; private streak = 0;"],
        [
          "this.face = generator.integer(6) + 1;",
          'const last = this.face; this.face = generator.integer(6) + 1; this.streak = last === this.face ? this.streak + 1 : 1; if (this.streak === 7) console.log("Wow!");',
        ],
      ],
    },
    {
      title: "Skips every hundredth roll",
      check: "no-memory",
      edits: [
        ["private face = 1;", "private face = 1; private calls = 0;"],
        [
          "this.face = generator.integer(6) + 1;",
          "if (++this.calls % 100 !== 0) this.face = generator.integer(6) + 1;",
        ],
      ],
    },
  ],
  styles: [
    {
      title: "Seeded by skipping a random stretch of a fixed sequence",
      edits: [
        [
          "const generator = new PcgRandom();",
          "const generator = new PcgRandom(42);\nfor (let left = Math.floor(Math.random() * 1000); left > 0; left--) generator.integer();",
        ],
      ],
    },
    {
      title: "Skips a random stretch at the first roll",
      edits: [
        [
          "const generator = new PcgRandom();",
          "const generator = new PcgRandom(42); let left = Math.floor(Math.random() * 2000);",
        ],
        [
          "this.face = generator.integer(6) + 1;",
          "for (; left > 0; left--) generator.integer(); this.face = generator.integer(6) + 1;",
        ],
      ],
    },
    {
      title: "Each die draws 128 faces at a time",
      edits: [
        ["private face = 1;", "private face = 1; private stock: number[] = [];"],
        [
          "this.face = generator.integer(6) + 1;",
          "if (this.stock.length === 0) this.stock = Array.from({ length: 128 }, () => generator.integer(6) + 1); this.face = this.stock.pop() ?? 1;",
        ],
      ],
    },
    {
      title: "Each die has one of 10,000 seeds",
      edits: [
        ["const generator = new PcgRandom();", ""],
        [
          "private face = 1;",
          "private face = 1; private generator = new PcgRandom(Math.random() * 10_000);",
        ],
        ["this.face = generator.integer(6) + 1;", "this.face = this.generator.integer(6) + 1;"],
      ],
    },
  ],
});
