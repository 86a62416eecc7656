import type { Allowance } from "./pulse.js";

/** The first message to a child process is its setup. Each later one is an order. */
export interface Order<Request> {
  request: Request;
  allowance: Allowance;
}

export type Answer<Response> =
  { response: Response /** The process's size in bytes. */; memory: number } | { fault: string };
