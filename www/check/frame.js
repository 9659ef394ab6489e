// A visitor's program runs in a worker inside this frame. The frame has no origin, so the page and
// its storage are out of reach, and its policy allows no request at all.

import { element } from "../ui/dom.js";

// The page's own policy, in index.html, must name this script's hash too.
const SCRIPT =
  "let worker;onmessage=({source,data,ports})=>{if(source!==parent)return;worker?.terminate();if(!data)return;worker=new Worker(URL.createObjectURL(new Blob([data],{type:'text/javascript'})));worker.postMessage(0,[...ports])}";
const SCRIPT_HASH = "sha256-dtNn5Chrc6SQnw5HxrqHEez+8VvQt2xQIzRhUSXPEl4=";
const POLICY = `default-src 'none'; script-src '${SCRIPT_HASH}' blob: 'wasm-unsafe-eval'; worker-src blob:`;
const SILENCE_MS = 8000;

export async function openFrame() {
  const srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</script>`;
  const frame = element("iframe", { hidden: true, srcdoc });
  frame.sandbox.add("allow-scripts");
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  return {
    /** Ends the last worker and starts one from `source`. @param {string} source */
    start(source) {
      const { port1, port2 } = new MessageChannel();
      frame.contentWindow?.postMessage(source, "*", [port2]);
      return port1;
    },
    close: () => frame.remove(),
    /** Whether it can still start a worker. @returns {Promise<boolean>} */
    isAlive() {
      const port = this.start("onmessage = ({ ports }) => ports[0].postMessage(0)");
      return new Promise((resolve) => {
        port.onmessage = () => resolve(true);
        setTimeout(resolve, SILENCE_MS, false);
      });
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openFrame>>} Frame */
