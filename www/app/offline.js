// Makes the page installable, and offers a new release once it has arrived whole.

import { t } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { button, element } from "../ui/dom.js";
import { isSingleFile } from "./assets.js";

export async function keepOffline() {
  if (isSingleFile || !navigator.serviceWorker) return;
  document.head.append(element("link", { rel: "manifest", href: "manifest.webmanifest" }));
  const workers = navigator.serviceWorker;
  let isControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // Every open tab moves to the new release together. The work is in storage.
    if (isControlled) location.reload();
    isControlled = true;
  });
  // Where this is refused, as in some private windows, the page simply needs the network.
  const registration = await workers
    .register("service-worker.js", { updateViaCache: "none" })
    .catch(() => null);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !workers.controller) return;
    notify(
      () => t("release.ready"),
      () => button(t("release.use"), () => registration.waiting?.postMessage("take over")),
    );
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
