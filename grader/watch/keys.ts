import type { Ladder } from "../student/hint/ladder.js";
import type { Page, WatchState } from "./state.js";

/** How far the page can be scrolled, and how far one screenful is. */
export interface Reach {
  mostScroll: number;
  rows: number;
}

/** What a key does to the screen. `key` is its name as `node:readline` gives it. */
export function afterKey(state: WatchState, key: string, ladder: Ladder, reach: Reach): WatchState {
  const scrolled = (by: number): WatchState => {
    const from = Math.min(state.scroll, reach.mostScroll);
    return { ...state, scroll: Math.max(0, Math.min(from + by, reach.mostScroll)) };
  };
  switch (key) {
    case "h":
      return withHint(state, ladder);
    case "l":
      return opened(state, state.page === "list" ? "main" : "list");
    case "o":
      return opened(state, state.page === "output" ? "main" : "output");
    case "escape":
    case "return":
    case "backspace":
      return opened(state, "main");
    case "up":
      return scrolled(-1);
    case "down":
      return scrolled(1);
    case "pageup":
      return scrolled(-reach.rows);
    case "pagedown":
    case "space":
      return scrolled(reach.rows);
    default:
      return state;
  }
}

function opened(state: WatchState, page: Page): WatchState {
  return { ...state, page, scroll: 0 };
}

/** Coming back to the hints shows the last one again, so that rereading gives nothing more away. */
function withHint(state: WatchState, ladder: Ladder): WatchState {
  const { current, climb } = state;
  const id = current?.status === "blocked" ? current.blockedBy : current?.id;
  const exercise = state.graded?.course.exercises.find((each) => each.id === id);
  if (exercise === undefined || state.problem !== null) return state;
  if (climb !== null && state.page !== "hint") return opened(state, "hint");
  if (climb !== null && climb.rung >= exercise.hints.length) return opened(state, "main");
  return { ...opened(state, "hint"), climb: ladder.climb(exercise) };
}
