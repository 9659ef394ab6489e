// Runs a Python program on one input after another, in one Pyodide.

self.onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }) =>
    startPython(port, data).catch((error) => port.postMessage({ errors: String(error) }));
};

/** @param {MessagePort} port @param {{ files: Record<string, ArrayBuffer>, harness: string }} setUp */
async function startPython(port, { files, harness }) {
  importScripts(URL.createObjectURL(new Blob([files["runtime.js"]], { type: "text/javascript" })));
  /** @param {unknown} address */
  const fetch = async (address) =>
    new Response(files[String(address).replace(/.*\//, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  Object.assign(self, { fetch });
  /** @type {import("pyodide").PyodideAPI} */
  const python = await Reflect.get(self, "loadPython")();

  let [output, errors, limit] = ["", "", 0];
  const decoder = new TextDecoder();
  /** @param {Uint8Array} bytes */
  function write(bytes) {
    const hadRoom = output.length <= limit;
    if (hadRoom) output += decoder.decode(bytes, { stream: true });
    // The page ends this worker on hearing of a flood.
    if (hadRoom && output.length > limit) port.postMessage({ output, errors });
    return bytes.length;
  }
  python.setStdout({ write });
  python.setStderr({ batched: (line) => (errors = `${errors}${line}\n`.slice(-limit)) });
  const run = python.runPython(harness, { filename: "harness.py" });

  port.onmessage = ({ data: { program, input, maxOutput } }) => {
    [output, errors, limit] = ["", "", maxOutput];
    try {
      const crashed = !run(program, input);
      port.postMessage({ output, errors, crashed });
      port.postMessage({ ready: true });
    } catch (error) {
      // Python itself has ended: by os._exit, or because the stack overflowed.
      port.postMessage({
        output,
        errors: errors + String(error),
        crashed: Object(error).status !== 0,
      });
    }
  };
  port.postMessage({ ready: true });
}
