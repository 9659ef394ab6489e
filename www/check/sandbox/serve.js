// What every worker in the sandbox has in common: it is set up once, then answers requests.

/** @import { Job, Fault, Program } from "../../pkg/page_check.js" */
/** @typedef {{ program: Program, binary: Uint8Array<ArrayBuffer> }} Loadable */
/** @typedef {(loadable: Loadable) => Promise<(job: Job) => unknown>} Loader */

/**
 * @template SetUp, Request
 * @param {(setUp: SetUp, port: MessagePort) => Promise<(request: Request) => unknown>} start
 */
export function serve(start) {
  self.onmessage = ({ ports: [port] }) => {
    /** A fault of ours, not of the program. @param {unknown} error */
    const fail = (error) => port.postMessage({ failed: String(error) });
    port.onmessage = async ({ data }) => {
      try {
        const answer = await start(data, port);
        const reply = async (/** @type {Request | null} */ request) =>
          request === null ? port.postMessage({ ready: true }) : answer(request);
        port.onmessage = ({ data }) => reply(data).catch(fail);
        port.postMessage({ ready: true });
      } catch (error) {
        fail(error);
      }
    };
  };
}

/**
 * For a worker that runs programs: it is given a program, and then jobs for it.
 * @param {(files: Record<string, Blob>, port: MessagePort) => Promise<Loader>} start
 */
export function serveRuns(start) {
  serve(async (/** @type {{ files: Record<string, Blob> }} */ { files }, port) => {
    const load = await start(files, port);
    /** @type {(job: Job) => unknown} */
    let run;
    return async (/** @type {Job | Loadable} */ request) => {
      if (!("program" in request)) return run(request);
      run = await load(request);
      port.postMessage({ ready: true });
    };
  });
}

/** @param {Blob} packed */
export const unpack = (packed) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * Answers a library's own requests for its files, since the sandbox may make none.
 * @param {Record<string, Blob>} files
 */
export function fetchFrom(files) {
  /** @param {unknown} address */
  const fetch = async (address) => {
    const packed = files[String(address).replace(/.*\//, "")];
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": "application/wasm" },
    });
  };
  Object.assign(self, { fetch });
}

/**
 * One run's output. It is sent as it is written, since a run that takes too long is never heard
 * from again.
 * @param {{ postMessage: (message: object) => void }} port @param {Job} job
 */
export function transcript(port, { maxOutput, profile }) {
  const [outputDecoder, errorDecoder] = [0, 1].map(
    () => new TextDecoder("utf-8", { ignoreBOM: true }),
  );
  let [outputLength, errorLength, lateErrors, lastErrors, isOver] = [0, 0, "", "", false];
  /** @param {TextDecoder} decoder @param {string | Uint8Array} written */
  const textOf = (decoder, written) =>
    typeof written === "string" ? written : decoder.decode(written, { stream: true });

  // A trace is written in very many small pieces, and its program ends by itself.
  const leastSent = profile === "instrumented" ? 1 << 14 : 1;
  let unsent = "";

  /** @param {Fault | null} stopped @param {string} lastWords */
  function end(stopped, lastWords = "") {
    if (!isOver)
      port.postMessage({ output: unsent, errors: lateErrors + lastWords, ended: true, stopped });
    isOver = true;
  }
  return {
    end,
    isOver: () => isOver,
    lastErrors: () => lastErrors,
    /** @param {string | Uint8Array} written */
    output(written) {
      if (isOver) return;
      const output = textOf(outputDecoder, written).slice(0, maxOutput + 1);
      if ((unsent += output).length >= leastSent) {
        port.postMessage({ output: unsent });
        unsent = "";
      }
      if ((outputLength += output.length) > maxOutput) end("output-limit");
    },
    /** Of a flood, the start and the end are kept. @param {string | Uint8Array} written */
    errors(written) {
      if (isOver) return;
      const errors = textOf(errorDecoder, written);
      lastErrors = (lastErrors + errors).slice(-80);
      if ((errorLength += errors.length + 1) < maxOutput / 4) port.postMessage({ errors });
      else lateErrors += errors;
      if (lateErrors.length > maxOutput) lateErrors = lateErrors.slice(-maxOutput / 4);
    },
  };
}

/** @typedef {ReturnType<typeof transcript>} Transcript */

/** Its stack is far shallower than a judge's, so this is no verdict. @param {unknown} error */
export const overflowsBrowser = (error) => /call stack|too much recursion/.test(String(error));
