import { track } from "dice-war/authoring";

export default track({ title: "Yatzy", order: 5, required: false, uses: ["scoring"] });
