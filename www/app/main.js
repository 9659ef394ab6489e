import { loadLanguage } from "../locales/translate.js";
import { loadCore } from "../worker/client.js";
import { keepOffline } from "./offline.js";
import { currentRoute, loadView } from "./routes.js";
import { applyTheme, language } from "./settings.js";
import { drawShell } from "./shell.js";

let shown = new AbortController();

async function show() {
  shown.abort();
  const { signal } = (shown = new AbortController());
  const route = currentRoute();
  const [view] = await Promise.all([loadView(route), loadLanguage(language.get()), loadCore()]);
  if (signal.aborted) return;
  const focused = document.activeElement?.id;
  drawShell(route, view.mount({ ...route, signal }), show);
  if (focused) document.getElementById(focused)?.focus();
}

export async function start() {
  applyTheme();
  await show();
  // A view that cannot load, as after a release with no service worker, is mended by a reload.
  addEventListener("hashchange", () =>
    show().then(
      () => scrollTo(0, 0),
      () => location.reload(),
    ),
  );
  keepOffline();
}
