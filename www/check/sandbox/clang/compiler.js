// Compiles C and C++ with clang, and tells the source line behind an address in the result.

import { fetchFrom, serve, unpack } from "../serve.js";
import { CATCH_PRELUDE } from "./exceptions.js";
import * as library from "./library.js";
import { LINK_OPTIONS, OUR_FILES, QUICK_OPTIONS, catching, compileOptions } from "./options.js";
import { isSupplied } from "./runtime.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Program } from "../../../pkg/page_check.js" */
/** @import { Compiled } from "../../compiler.js" */

/** Each round of mending can uncover more to mend. */
const MOST_ROUNDS = 4;
/** In characters. */
const MOST_WARNINGS = 20_000;
/** Errors in code that GCC on Linux accepts. */
const OURS =
  /error: (variable-sized object may not be initialized|'(ext|bits|tr1|sys)\/.*' file not found|'(thread|mutex|\w*intrin\.h)' file not found|.*(undeclared identifier|no member named) '_[_A-Z]\w+'|function definition is not allowed here.*(?=[^]*main\.c:)|.*(WASI|wasm|WebAssembly).*|invalid operands.*'(std::)?istream'.* and 'char \*'.*)/;

/** @param {"c" | "cpp"} language @param {Program} program */
const optionsFor = (language, { profile }) => [
  ...compileOptions(language),
  ...(profile === "instrumented" ? QUICK_OPTIONS : []),
  ...["-include", "first.h", "-c", `main.${language}`],
];

/** Nobody reads what the sanitizers say of a program with probes. @param {Program} program */
const filesFor = ({ profile }) =>
  profile === "instrumented" ? { ...OUR_FILES, "unsanitized.txt": "src:*\n" } : OUR_FILES;

/** A stack counts from the start of the file, and debugging information from its code. @param {Uint8Array} binary */
function codeStart(binary) {
  const CODE_SECTION = 10;
  for (let at = 8; ;) {
    const id = binary[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || binary[at - 1] & 0x80; shift += 7)
      size |= (binary[at++] & 0x7f) << shift;
    if (id === CODE_SECTION) return at;
    at += size;
  }
}

serve(async (/** @type {{ files: Record<string, Blob> }} */ { files }, port) => {
  fetchFrom(files);
  // Only now, as it takes hold of `fetch` when it loads.
  const { Exit, commands, runLLVM } = await import("@yowasp/clang");
  /** @type {import("@yowasp/clang").Command} */
  const runClang = ([name, ...words] = [], ...rest) =>
    commands[name === "clang" ? name : "clang++"](words, ...rest);
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const precompiled = new Uint8Array(await unpack(files["common.pch"]));
  /** @type {library.Names} */
  const names = JSON.parse(new TextDecoder().decode(await unpack(files["names.json"])));

  /** @param {typeof runClang} command @param {string[]} words @param {Tree} tree */
  async function run(command, words, tree) {
    let printed = "";
    const decoder = new TextDecoder();
    const take = (/** @type {Uint8Array | null} */ bytes) =>
      void (printed += bytes ? decoder.decode(bytes, { stream: true }) : "");
    try {
      const made = await command(words, tree, { stdout: take, stderr: take, decodeASCII: false });
      return { made, printed };
    } catch (error) {
      if (error instanceof Exit) return { made: undefined, printed };
      throw error;
    }
  }

  /** @param {Program} program */
  async function compileCpp(program) {
    const included = library.includedBy(program.code);
    const usesStreams = included.includes("iostream") || included.includes("bits/stdc++.h");
    const catches = /\bcatch\s*\(/.test(program.code);
    const usual = optionsFor("cpp", program);
    const options = catches ? catching(usual) : usual;
    if (usesStreams) options.push("-include-pch", "common.pch");
    const tree = {
      ...filesFor(program),
      "common.pch": precompiled,
      bits: { "stdc++.h": library.everythingFor(names, program.code) },
    };
    let [code, first] = [program.code, (catches ? CATCH_PRELUDE : "") + program.prelude];
    for (let round = 1; ; round++) {
      const attempt = await run(runClang, options, { ...tree, "main.cpp": code, "first.h": first });
      const { printed } = attempt;
      const missing = included.length > 0 ? library.missingHeaders(names, printed) : [];
      const renamings = library.renamings(code, printed);
      const before = first + code;
      first = library.including(missing.filter((header) => !first.includes(`<${header}>`))) + first;
      if (renamings) first = library.including(included) + first + renamings;
      code = library.withOwnNamesFirst(names, code, printed);
      if (attempt.made || round === MOST_ROUNDS || first + code === before) return attempt;
    }
  }

  /** Much code that has only C's headers is C++, and nothing else in it need say so. @param {Program} program */
  async function compileC(program) {
    const options = optionsFor("c", program);
    const tree = { ...filesFor(program), "main.c": program.code, "first.h": program.prelude };
    const asC = await run(runClang, options, tree);
    if (asC.made) return asC;
    const asCpp = await compileCpp({ ...program, code: `#line 1 "main.c"\n${program.code}` });
    return asCpp.made ? asCpp : asC;
  }

  /** @param {Program} program @returns {Promise<Compiled>} */
  async function compile(program) {
    if (program.error) return { stopped: "compile-error", errors: program.error };
    const { made, printed } = await (program.language === "c" ? compileC : compileCpp)(program);
    if (!made) {
      const ours = OURS.exec(printed);
      if (ours) return { stopped: "unsupported", errors: `${printed}${ours[1]}\n` };
      return { stopped: "compile-error", errors: printed };
    }
    const object = { "main.o": made["main.o"] };
    const linked = await run(runClang, ["clang++", "main.o", ...LINK_OPTIONS], object);
    const binary = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (linked.made?.["a.out"]);
    if (!binary) return { stopped: "compile-error", errors: linked.printed };
    const lacking = WebAssembly.Module.imports(await WebAssembly.compile(binary)).find(
      ({ module, name }) => module === "env" && !isSupplied(name),
    );
    if (!lacking) return { binary, warnings: printed.slice(0, MOST_WARNINGS) };
    // A function that a system header declares exists on the judge.
    const declared = new RegExp(`function '${lacking.name}'|^\\w+ +\\**${lacking.name} *\\(`, "m");
    const isOwn = /^_Z(?!N?St)|main/.test(lacking.name) || declared.test(printed + program.code);
    const name = (await run(runLLVM, ["c++filt", lacking.name], {})).printed.trim();
    return isOwn
      ? { stopped: "compile-error", errors: `${printed}error: undefined reference to ${name}\n` }
      : { stopped: "unsupported", errors: `${name}\n` };
  }

  /** Puts the program's own lines in the place of a stack's addresses. @param {Uint8Array} binary @param {string} errors */
  async function locate(binary, errors) {
    const frame = /^ {4}at wasm (0x[\da-f]+)\n/gm;
    const addresses = [...new Set([...errors.matchAll(frame)].map(([, address]) => address))];
    const inCode = addresses.map((address) => String(Number(address) - codeStart(binary)));
    const words = ["symbolizer", "--functions=none", "--obj=a.out", ...inCode];
    const places = (await run(runLLVM, words, { "a.out": binary })).printed.split("\n\n");
    return errors.replace(frame, (_, address) => {
      const own = places[addresses.indexOf(address)]?.match(/main\.c(pp)?:[1-9]\d*:\d+/g) ?? [];
      return own.map((place) => `    at ${place}\n`).join("");
    });
  }

  return async (
    /** @type {{ program: Program } | { binary: Uint8Array, errors: string }} */ asked,
  ) =>
    port.postMessage(
      "program" in asked
        ? await compile(asked.program)
        : { errors: await locate(asked.binary, asked.errors) },
    );
});
