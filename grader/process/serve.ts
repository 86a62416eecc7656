import { messageOf } from "../kit/errors.js";
import type { Answer, Order } from "./messages.js";
import { Pulse } from "./pulse.js";

export type Handler<Request, Response> = (request: Request) => Response | Promise<Response>;

/** Makes this child process answer its parent's requests, one at a time, until the parent goes. */
export function serve<Setup, Request, Response>(
  prepare: (setup: Setup, pulse: Pulse) => Promise<Handler<Request, Response>>,
): void {
  const pulse = new Pulse();
  // Ctrl-C reaches the whole group. What it means is for the parent to decide.
  process.on("SIGINT", () => undefined);
  process.on("disconnect", () => process.exit());

  let handler: Promise<Handler<Request, Response>> | undefined;
  process.on("message", async (message) => {
    if (handler === undefined) {
      handler = prepare(message as Setup, pulse);
      handler.catch(() => undefined); // Each request reports it.
    } else process.send?.(await answer(handler, message as Order<Request>, pulse));
  });
}

async function answer<Request, Response>(
  handler: Promise<Handler<Request, Response>>,
  { request, allowance }: Order<Request>,
  pulse: Pulse,
): Promise<Answer<Response>> {
  try {
    const handle = await handler;
    pulse.start(allowance);
    return { response: await handle(request), memory: process.memoryUsage.rss() };
  } catch (error) {
    const stack = process.env.DICE_WAR_DEBUG && error instanceof Error ? error.stack : undefined;
    return { fault: stack ?? messageOf(error) };
  } finally {
    pulse.stop();
  }
}
