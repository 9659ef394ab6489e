// Pictures that come from the clipboard, or from another app's Share.

import { isPicture, openPicture } from "./state.js";

/** A spreadsheet's cells come as text and as a picture, and a file with its name as text. @param {ClipboardEvent} event */
function onPaste(event) {
  const file = [...(event.clipboardData?.files ?? [])].find(isPicture);
  const text = event.clipboardData?.getData("text");
  if (!file || (text && !text.includes(file.name))) return;
  event.preventDefault();
  event.stopPropagation();
  openPicture(file);
}

/** The service worker has left it in a cache, and sent the visitor here. */
async function takeShared() {
  history.replaceState(history.state, "", location.pathname + location.hash);
  const scope = new URL(".", location.href).href;
  const cache = await caches.open(`star-omok shared ${scope}`);
  const shared = await (await cache.match(scope))?.blob();
  await cache.delete(scope);
  openPicture(shared ?? new Blob());
}

/** Until the function that it returns is called. */
export function receivePictures() {
  if (location.search === "?shared") takeShared().catch(() => openPicture(new Blob()));
  addEventListener("paste", onPaste, { capture: true });
  return () => removeEventListener("paste", onPaste, { capture: true });
}
