import { track } from "dice-war/authoring";

export default track({ title: "Farkle", order: 4, required: false, uses: ["scoring"] });
