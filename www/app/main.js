import { loadAreas, t } from "../locales/translate.js";
// The first view comes in the same file as the shell.
import "../star/solve/view.js";
import { notify } from "../state/notices.js";
import { drawWith, redraw } from "../state/redraw.js";
import { loaded } from "../state/repository.js";
import { render } from "../ui/dom.js";
import { loadModule } from "../worker/modules.js";
import { loadStyle } from "./assets.js";
import { sendInputTo } from "./input.js";
import { withScanner } from "./pictures.js";
import { currentRoute, entryOf, titleOf } from "./routes.js";
import { applyTheme, language } from "./settings.js";
import { shell } from "./shell.js";

/** @type {{ route: import("./routes.js").Route, view: import("./routes.js").View }} */
let shown;
let latest = 0;
/** How far each address was scrolled when it was left. @type {Map<string, number>} */
const scrolls = new Map();
const root = /** @type {HTMLElement} */ (document.getElementById("page"));

async function show() {
  const [turn, route] = [++latest, currentRoute()];
  const { load, areas, modules, style } = entryOf(route);
  root.ariaBusy = "true";
  const needs = [loaded, loadAreas(language.get(), areas), ...modules.map(loadModule)];
  const [{ open }] = await Promise.all([load(), style && loadStyle(style), ...needs]);
  if (turn !== latest) return;
  shown?.view.leave?.();
  const view = await open(route);
  if (turn !== latest) return;
  shown = { route, view };
  root.ariaBusy = null;
  if (route.isDamaged) notify(() => t("shell.unknownAddress"));
  redraw();
}

export async function start() {
  applyTheme();
  // The address may change while its view loads.
  for (let hash = null; hash !== location.hash; await show()) hash = location.hash;
  root.replaceChildren();
  drawWith(() => {
    document.title = `${titleOf(shown.route)} · star-omok`;
    document.documentElement.lang = language.get();
    render(shell(shown.route, withScanner(shown.view)), root);
  });
  redraw();
  sendInputTo(() => withScanner(shown.view));
  // A view that cannot load, as after a release with no service worker, is mended by a reload.
  addEventListener("hashchange", ({ oldURL }) => {
    scrolls.set(new URL(oldURL).hash, scrollY);
    show().then(
      () =>
        queueMicrotask(() =>
          scrollTo(0, (shown.view.keepsScroll && scrolls.get(location.hash)) || 0),
        ),
      () => location.reload(),
    );
  });
  await shown.view.fetching;
  import("./offline.js").then(
    ({ keepOffline }) => keepOffline(),
    () => {},
  );
}
