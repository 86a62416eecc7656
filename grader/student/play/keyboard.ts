import readline from "node:readline";

/** The player has nothing more to type. */
export class EndOfInput extends Error {}

/** Lines from standard input. It is left alone until a game asks for one. */
export class Keyboard {
  private reader: readline.Interface | undefined;
  private lines: AsyncIterator<string> | undefined;

  async ask(question: string): Promise<string> {
    // The terminal itself does the echo and the editing, and Ctrl-C stays its own.
    this.reader ??= readline.createInterface({ input: process.stdin, terminal: false });
    this.lines ??= this.reader[Symbol.asyncIterator]();
    process.stdout.write(question.endsWith(" ") ? question : `${question} `);
    const { value, done } = await this.lines.next();
    if (done || !process.stdin.isTTY) process.stdout.write("\n");
    if (done) throw new EndOfInput();
    return value;
  }

  close(): void {
    this.reader?.close();
  }
}
