// Joins the page's modules into a file for the first view, and a few for each of the others.

import * as esbuild from "esbuild";
import { build } from "rolldown";

/** Not with esbuild, which would split the first view into a file for each set of views that share a part. */
const bundleScripts = () =>
  build({
    input: { main: "www/app/main.js", worker: "www/worker/worker.js" },
    preserveEntrySignatures: "allow-extension",
    // The first view is imported both ways on purpose.
    checks: { ineffectiveDynamicImport: false },
    output: { dir: "www/bundled", cleanDir: true, minify: true, sourcemap: true },
  });

export async function bundlePage() {
  await bundleScripts();
  await esbuild.build({
    entryPoints: ["www/styles/index.css"],
    outfile: "www/bundled/style.css",
    external: ["*.svg"],
    bundle: true,
    minify: true,
  });
}
