// Text that the visitor types for a star, a board or a game, and that may not read as one yet.

/** Longer text is refused in any case, and so is not saved. */
const MAX_DRAFT = 1 << 20;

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
 * @param {import("./store.js").Store<Work, Notes, Choices>} store @param {Work} work @param {boolean} isPasted
 */
export function setTyped(store, work, isPasted) {
  if (isPasted || store.state.work.draft === null) store.replace(work, "typing");
  else store.edit(work, "typing");
}
