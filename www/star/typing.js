// What a key means for the chosen cell.

/** Two digits typed within this time make one number. */
const DIGIT_GAP_MS = 1200;

/** `before` is what the cell held when the number was begun. @typedef {{ digits: string, at: number, before: number | null }} Typed */
/** @typedef {{ value: number | null, typed?: Typed, tooLarge?: string }} Entry */

/**
 * Null for a key that is about something else.
 * @param {KeyboardEvent} event
 * @param {{ size: number, letters: boolean, held: number | null }} cell
 * @param {Typed | undefined} typed The number so far.
 * @returns {Entry | null}
 */
export function entryFor(event, { size, letters, held }, typed) {
  if (/^\d$/.test(event.key)) {
    const begun =
      typed && event.timeStamp - typed.at < DIGIT_GAP_MS ? typed : { digits: "", before: held };
    const next = { digits: begun.digits + event.key, at: event.timeStamp, before: begun.before };
    return Number(next.digits) > size
      ? { value: next.before, tooLarge: next.digits }
      : { value: Number(next.digits) || null, typed: next };
  }
  // With a Korean layout the key is Hangul, but its place still names the letter.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : /^Key(.)/.exec(event.code)?.[1];
  const value = letter ? letter.charCodeAt(0) - 64 : Infinity;
  // An x is an empty cell, unless the picture itself shows X for 24.
  if (value <= size && (letter !== "X" || letters)) return { value };
  return letter === "X" || ["Backspace", "Delete", " "].includes(event.key)
    ? { value: null }
    : null;
}
