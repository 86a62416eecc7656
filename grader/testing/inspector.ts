import { once } from "node:events";
import { allGeneratedPositionsFor, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import WebSocket from "ws";

// biome-ignore lint/suspicious/noExplicitAny: the inspector's messages are only picked apart here.
type Message = any;

/** Where a program stopped at a breakpoint. */
export interface Stop {
  /** The names of the functions on the stack, the innermost first. */
  stack: string[];
  /** The line in the TypeScript source. */
  line: number | null;
  /** The value of the expression that was asked for. */
  value: unknown;
}

export interface Breakpoint {
  /** How the source file's path ends. */
  file: string;
  line: number;
  expression: string;
}

/**
 * Attaches to one waiting process as an editor does: each script is held before it runs, so that
 * the breakpoint can be placed through its source map. Calls back at the first stop, and lets go.
 */
export async function attach(
  url: string,
  breakpoint: Breakpoint,
  onStop: (stop: Stop) => void,
): Promise<void> {
  const socket = new WebSocket(url);
  const answers = new Map<number, (result: Message) => void>();
  const maps = new Map<string, TraceMap>();
  const call = (method: string, params: object = {}): Promise<Message> =>
    new Promise((resolve) => {
      answers.set(answers.size + 1, resolve);
      socket.send(JSON.stringify({ id: answers.size, method, params }));
    });

  async function place({ scriptId, sourceMapURL }: Message): Promise<void> {
    const encoded = /^data:.*;base64,(.*)$/.exec(sourceMapURL ?? "")?.[1];
    if (encoded === undefined) return;
    const map = new TraceMap(Buffer.from(encoded, "base64").toString(), urls.get(scriptId));
    const source = map.resolvedSources.find((each) =>
      each.replaceAll("\\", "/").endsWith(breakpoint.file),
    );
    if (source === undefined) return;
    maps.set(scriptId, map);
    const [at] = allGeneratedPositionsFor(map, { source, line: breakpoint.line, column: 0 });
    if (at?.line == null) return;
    await call("Debugger.setBreakpoint", {
      location: { scriptId, lineNumber: at.line - 1, columnNumber: at.column },
    });
  }

  async function report({ callFrames }: Message): Promise<void> {
    const [{ callFrameId, location }] = callFrames;
    const { expression } = breakpoint;
    const { result } = await call("Debugger.evaluateOnCallFrame", {
      callFrameId,
      expression,
      returnByValue: true,
    });
    const map = maps.get(location.scriptId);
    const position = { line: location.lineNumber + 1, column: location.columnNumber };
    onStop({
      stack: callFrames.map((frame: Message) => frame.functionName),
      line: map ? originalPositionFor(map, position).line : null,
      value: result.value,
    });
    socket.close();
  }

  const urls = new Map<string, string>();
  socket
    .on("error", () => {})
    .on("message", async (data) => {
      const { id, result, method, params } = JSON.parse(String(data));
      answers.get(id)?.(result);
      if (method === "Debugger.scriptParsed") urls.set(params.scriptId, params.url);
      if (method === "NodeRuntime.waitingForDisconnect") socket.close();
      if (method !== "Debugger.paused") return;
      if (params.hitBreakpoints?.length > 0 && params.reason === "other") return report(params);
      if (params.reason === "instrumentation") await place(params.data);
      await call("Debugger.resume");
    });
  await once(socket, "open");
  await call("Debugger.enable");
  await call("NodeRuntime.notifyWhenWaitingForDisconnect", { enabled: true });
  await call("Debugger.setInstrumentationBreakpoint", {
    instrumentation: "beforeScriptWithSourceMapExecution",
  });
  await call("Runtime.runIfWaitingForDebugger");
}
