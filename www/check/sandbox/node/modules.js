// What `require` gives: the usual browser ports of Node's modules, and our own for the rest.

import assert from "assert";
import buffer from "buffer";
import events from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import stream from "readable-stream";
import decoder from "string_decoder";
import util from "util";
import { readline } from "./readline.js";

/** Thrown where a program asks for a part of Node that is not here. */
export class Unsupported extends Error {}

const OTHER_MODULES =
  /^(node:.*|async_hooks|child_process|cluster|constants|crypto|dgram|dns|domain|http[s2]?|inspector|module|net|punycode|querystring|repl|tls|tty|v8|vm|worker_threads|zlib|(stream|timers|util|path)\/.*)$/;
/** What a library asks of any object, to learn what it is. */
const INQUIRIES = ["then", "default", "__esModule", "toJSON", "inspect", "href", "constructor"];

/**
 * Our stand-ins are not whole. To call what one lacks is our limit, and no crash of the program's.
 * @template {object} T @param {string} name @param {T} standIn @returns {T}
 */
export const partial = (name, standIn) =>
  new Proxy(standIn, {
    get: (target, key) =>
      key in target || typeof key === "symbol" || INQUIRIES.includes(key) || key.startsWith("_")
        ? Reflect.get(target, key)
        : function () {
            throw new Unsupported(`${name}.${key}`);
          },
  });

/** @param {{ fs: { promises: object }, process: object, console: object, timers: object }} machine */
export function requireOn({ fs, process, console, timers }) {
  /** @type {Record<string, object>} */
  const modules = {
    ...{ assert, buffer, events, path, stream, process, console, timers, string_decoder: decoder },
    "assert/strict": assert.strict,
    fs: partial("fs", fs),
    "fs/promises": partial("fs.promises", fs.promises),
    readline: partial("readline", readline),
    "readline/promises": readline.promises,
    util: partial("util", { ...util, format, inspect, TextDecoder, TextEncoder }),
    os: partial("os", { EOL: "\n", platform: () => "linux", type: () => "Linux" }),
    url: partial("url", {
      URL,
      fileURLToPath: (/** @type {string} */ url) => new URL(url).pathname,
    }),
    perf_hooks: partial("perf_hooks", { performance }),
  };
  return (/** @type {string} */ name) => {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, bare)) return modules[bare];
    // Editors import many of these unasked, and the program never uses them.
    if (OTHER_MODULES.test(name)) return partial(bare, {});
    throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
  };
}
