// Joins the page's modules into a file for the first view, and a few for each of the others.

import * as esbuild from "esbuild";
import { writeFileSync } from "node:fs";
import { build } from "rolldown";
import { languages } from "./locales.js";

/** `www/index.html` names them to older ones, which `www/styles/shell.css` tells apart. */
export const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** Not with esbuild, which would split the first view into a file for each set of views that share a part. */
const bundleScripts = () =>
  build({
    // Unless the last is an entry, it shares a helper with the first view, in one more file.
    input: {
      main: "www/app/main.js",
      worker: "www/worker/worker.js",
      page_game: "www/pkg/page_game.js",
    },
    transform: { target: OLDEST_BROWSERS },
    preserveEntrySignatures: "allow-extension",
    // The first view is imported both ways on purpose.
    checks: { ineffectiveDynamicImport: false },
    output: { dir: "www/bundled", cleanDir: true, minify: true, sourcemap: true },
  });

/**
 * A script that fetches Play's files all at once, which would otherwise come a level of imports at a
 * time. `index.html` adds it if the visit begins there.
 * @param {import("rolldown").RolldownOutput} bundle
 */
function writePlayPreloads({ output }) {
  const chunks = output.filter((file) => file.type === "chunk");
  const view = chunks.find(({ facadeModuleId }) =>
    /omok.game.view\.js$/.test(facadeModuleId ?? ""),
  );
  if (!view) throw new Error("Play has no chunk of its own");
  const scripts = [view.fileName, ...view.imports].filter((name) => name !== "main.js");
  const script = `{
const language = ${JSON.stringify(languages())}.find((tag) => navigator.language.startsWith(tag)) ?? "en";
const add = (link) => document.head.append(Object.assign(document.createElement("link"), link));
for (const name of ${JSON.stringify(scripts)}) add({ rel: "modulepreload", href: "bundled/" + name });
for (const area of ["omok", "game"]) add({ rel: "modulepreload", href: \`lib/locales/\${language}/\${area}.js\` });
add({ rel: "preload", as: "style", href: "omok/game/style.css" });
}
`;
  writeFileSync("www/bundled/preload-play.js", script);
}

/** @returns {Promise<string[]>} The files that went into it. */
export async function bundlePage() {
  const bundle = await bundleScripts();
  writePlayPreloads(bundle);
  await esbuild.build({
    entryPoints: ["www/styles/index.css"],
    outfile: "www/bundled/style.css",
    external: ["*.svg"],
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
  });
  return bundle.output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
