// Text that the visitor types for a star, a board or a game, and that may not read as one yet.

/** Longer text is not saved; it is refused in any case, or soon will not fit in storage. */
const MAX_DRAFT = 100_000;

/** What was typed, if it is worth saving. @param {unknown} draft */
export const keptDraft = (draft) =>
  typeof draft === "string" && draft.length <= MAX_DRAFT ? draft : null;

/** Reads a text, and returns what went wrong instead of throwing. @template T @param {() => T} read */
export function attempt(read) {
  try {
    return { value: read(), error: null };
  } catch (error) {
    return { value: null, error };
  }
}

/**
 * Typing on in a draft edits the work. Pasting into it, or typing over the picture, replaces it.
 * @template {{ draft: string | null }} Work @template Notes, Choices
 * @param {import("./desk.js").Desk<Work, Notes, Choices>} desk @param {Work} work @param {boolean} isPasted
 */
export function setTyped(desk, work, isPasted) {
  if (isPasted || desk.state.work.draft === null) desk.replace(work, "typing");
  else desk.edit(work, "typing");
}
