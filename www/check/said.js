import { language } from "../app/settings.js";

/** The checker speaks both languages itself, since the command line does too. @param {import("../pkg/page_core.js").Saying} saying */
export const said = ({ message, korean }) => (language.get() === "ko" ? korean : message);
