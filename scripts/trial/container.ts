// Stands in for a container's limits, on Linux: measures a process group's memory, and can let it
// run only half of the time, as a quota of half a CPU does.
import type { ChildProcess } from "node:child_process";
import fs from "node:fs";

const TICK = 50;

export class Container {
  /** The most that all of the group's processes held together, in MB. Shared pages count for each. */
  peak = 0;

  constructor(private readonly halfTheTime: boolean) {}

  /** The child must lead a process group of its own: start it `detached`. */
  readonly watch = (child: ChildProcess): void => {
    const leader = child.pid;
    if (leader === undefined) return;
    let stopped = false;
    const timer = setInterval(() => {
      this.peak = Math.max(this.peak, Math.ceil(kilobytesOf(leader) / 1024));
      stopped = this.halfTheTime && !stopped;
      if (this.halfTheTime) signal(leader, stopped ? "SIGSTOP" : "SIGCONT");
    }, TICK);
    child.once("exit", () => {
      clearInterval(timer);
      if (stopped) signal(leader, "SIGCONT");
    });
  };
}

function signal(leader: number, name: NodeJS.Signals): void {
  try {
    process.kill(-leader, name);
  } catch {
    // The group has ended.
  }
}

/** Each process counts with its own highest mark, so a peak between two looks is not missed. */
function kilobytesOf(pid: number): number {
  try {
    const own = /VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
    const children = fs
      .readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "))
      .filter(Boolean);
    return children.reduce((sum, child) => sum + kilobytesOf(Number(child)), Number(own ?? 0));
  } catch {
    return 0;
  }
}
