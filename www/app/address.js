// An address is #/problem/view, then /code if it carries work, then /edited for the visitor's own
// changes to that.

const EDITED = "edited";

/** @param {string} path @param {string | null} code */
export const addressOf = (path, code = null, isEdited = false) =>
  ["#", path, code, isEdited && EDITED].filter(Boolean).join("/");

export function currentAddress() {
  const [, problem, view, code, last] = location.hash.split("/");
  return { problem, view, code: code || null, isEdited: last === EDITED };
}
