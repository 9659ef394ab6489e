// A picture from another app's Share. The service worker has left it in a cache, and sent the
// visitor to Study.

import { readPicture } from "../../app/pictures.js";

async function take() {
  const scope = new URL(".", location.href).href;
  const cache = await caches.open(`star-omok shared ${scope}`);
  const shared = await (await cache.match(scope))?.blob();
  await cache.delete(scope);
  return shared;
}

export async function readSharedPicture() {
  if (location.search !== "?shared") return;
  history.replaceState(history.state, "", location.pathname + location.hash);
  readPicture((await take().catch(() => null)) ?? new Blob());
}
