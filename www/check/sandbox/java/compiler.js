// Compiles Java: javac makes class files, and TeaVM makes a WASI program of them.

import { serve, unpack } from "../serve.js";
import launcher from "./Launcher.java";
import point from "./TPoint.java";
import { createCompiler } from "./teavm.js";

/** @import { Program } from "../../../pkg/page_check.js" */
/** @import { Compiled } from "../../compiler.js" */
/** @typedef {{ file: string, line: number, message: string }} Problem */

/** An import of the JDK's that our library lacks. Editors add many that nothing uses. */
const FOREIGN_IMPORT = /^\s*import\s+(static\s+)?(javax?|jdk|sun|com\.sun|org\.(w3c|xml|omg))\./;

/** @param {Problem[]} problems */
const printed = (problems) =>
  problems.map(({ file, line, message }) => `${file}:${line}: error: ${message}\n`).join("");

serve(async (/** @type {{ files: Record<string, Blob> }} */ { files }, port) => {
  const module = await WebAssembly.compile(await unpack(files["compiler.wasm"]));
  const [declarations, library] = await Promise.all(
    ["declarations", "library"].map(async (name) => new Int8Array(await unpack(files[name]))),
  );

  /** @param {Program} program @param {string} code */
  async function javac({ fileName, mainClass }, code) {
    const compiler = await createCompiler(module);
    /** @type {Problem[]} */
    const problems = [];
    compiler.onDiagnostic((/** @type {any} */ { severity, fileName, lineNumber, message }) => {
      if (severity === "error") problems.push({ file: fileName, line: lineNumber, message });
    });
    compiler.setSdk(declarations);
    compiler.addSourceFile(fileName, code);
    compiler.addSourceFile("TPoint.java", point);
    // In the program's own package, since its class need not be public.
    const inPackage = mainClass.replace(/\.?[^.]*$/, "");
    const start = launcher.replace("PROGRAM", () =>
      mainClass.replace(/^.*\./, "").replaceAll("$", "."),
    );
    compiler.addSourceFile("Launcher.java", (inPackage && `package ${inPackage};`) + start);
    return { compiler, problems, launcher: `${inPackage && `${inPackage}.`}JudgeLauncher` };
  }

  /** @param {Program} program @param {Problem[]} problems @param {string[]} dropped @returns {Compiled} */
  function refusal({ code, fileName, maybeOurs }, problems, dropped) {
    const own = problems.filter(({ file }) => file === fileName);
    if (own.length === 0) {
      return {
        stopped: "compile-error",
        errors: "error: no class has a public static void main\n",
      };
    }
    const [, kind, name] =
      /symbol: +(class|method|variable) (\S+?)(\(|$)/m.exec(own[0].message) ?? [];
    const imported = dropped.find((line) => line.includes(`.${name};`));
    if (imported) return { stopped: "unsupported", errors: printed(own) + imported.trim() };
    const [, owner] =
      /(?:location: .*(?:class|type|interface)|found for) (?:\w+\.)*(\w+)/.exec(own[0].message) ??
      [];
    const isLibrarys =
      owner && !new RegExp(`(class|interface|enum|record)\\s+${owner}\\b`).test(code);
    const mayBeOurs = isLibrarys || (kind === "class" && /import\s+javax?\.[\w.]*\*/.test(code));
    return { stopped: "compile-error", errors: printed(own) + (mayBeOurs ? maybeOurs : "") };
  }

  /** @param {Program} program @returns {Promise<Compiled>} */
  async function compile(program) {
    const [lines, dropped] = [program.code.split("\n"), /** @type {string[]} */ ([])];
    for (;;) {
      const { compiler, problems, launcher } = await javac(program, lines.join("\n"));
      if (compiler.compile()) {
        compiler.setTeaVMClasslib(library);
        const options = { outputName: "program", mainClass: launcher, optimization: "release" };
        if (!compiler.generateWebAssembly(options)) {
          return { stopped: "unsupported", errors: printed(problems) + problems[0].message };
        }
        return { binary: new Uint8Array(compiler.getWebAssemblyOutputFile("program")) };
      }
      const imports = problems.filter(
        ({ file, line, message }) =>
          file === program.fileName &&
          FOREIGN_IMPORT.test(lines[line - 1]) &&
          /cannot find symbol|does not exist/.test(message),
      );
      if (imports.length === 0) return refusal(program, problems, dropped);
      for (const { line } of imports) dropped.push(...lines.splice(line - 1, 1, ""));
    }
  }

  return async (/** @type {{ program: Program }} */ { program }) =>
    port.postMessage(await compile(program));
});
