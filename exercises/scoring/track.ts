import { track } from "dice-war/authoring";

export default track({ title: "Scoring", order: 2, required: true });
