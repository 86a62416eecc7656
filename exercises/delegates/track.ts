import { track } from "dice-war/authoring";

export default track({ title: "Delegates", order: 3, required: false, uses: ["dice-war"] });
