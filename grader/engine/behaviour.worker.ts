// The process in which suites run, and the sandbox with them.
import { runSuite } from "../behaviour/suite-run.js";
import type { SuiteOutcome, SuiteRequest } from "../behaviour/types.js";
import type { Course } from "../course/types.js";
import { serve } from "../process/serve.js";
import { rewoundMachine } from "../sandbox/machines.js";
import { Modules } from "../sandbox/modules.js";

serve<Course, SuiteRequest, SuiteOutcome>(async (course, pulse) => {
  await rewoundMachine(new Modules({}));
  return (request) => runSuite(course, request, pulse);
});
