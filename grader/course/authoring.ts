// What a course's declarations import, as "dice-war/authoring".
export { course, exercise, track } from "./declarations.js";
export { aClass, aFunction, aType, theFile } from "./requirements.js";
export { samples } from "./samples.js";
