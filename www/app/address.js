// An address is #/problem/view, then /code if it carries work, then /edited for the visitor's own
// changes to that.

const EDITED = "edited";

/** Links and stored work of earlier releases name these. @type {Record<string, string | undefined>} */
const MOVED = { "omok/play": "omok/study", "omok/opening": "omok/game" };

/** Where a view's work is shown today. @param {string} path */
export const presentPath = (path) => (path.includes("/") && MOVED[path]) || path;

/** @param {string} path @param {string | null} code */
export const addressOf = (path, code = null, isEdited = false) =>
  ["#", path, code, isEdited && EDITED].filter(Boolean).join("/");

export function currentAddress() {
  const [, ...parts] = location.hash.split("/");
  const [problem, view] = presentPath(parts.slice(0, 2).join("/")).split("/");
  const [code, last] = parts.slice(2);
  return { problem, view, code: code || null, isEdited: last === EDITED };
}
