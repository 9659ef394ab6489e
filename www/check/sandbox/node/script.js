// Turns a program into a script that defines one function, with every line where it was.

import { parse } from "acorn";

/** @import { Options, Program } from "acorn" */

/** @type {Options} */
const OPTIONS = { ecmaVersion: "latest", allowHashBang: true };

/** As Node does, it takes the program for a module only if it cannot be a script. @param {string} code */
function parsed(code) {
  try {
    return parse(code, { ...OPTIONS, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(code, { ...OPTIONS, sourceType: "module" });
    } catch (asModule) {
      throw Object(asModule).pos > Object(asScript).pos ? asModule : asScript;
    }
  }
}

/** What stands for a module's statement, and where the text that it replaces ends. @param {Program["body"][number]} node @returns {[string, number] | undefined} */
function rewritten(node) {
  if (node.type === "ExportDefaultDeclaration") return ["void ", node.declaration.start];
  if (node.type === "ExportNamedDeclaration") return ["", node.declaration?.start ?? node.end];
  if (node.type !== "ImportDeclaration") return undefined;
  const bindings = node.specifiers.map((name) => {
    const member = name.type === "ImportSpecifier" ? Object(name.imported).name : "default";
    const value = `self.require(${node.source.raw})${member === "default" ? "" : `.${member}`}`;
    return `const ${name.local.name} = ${value};`;
  });
  return [bindings.join(""), node.end];
}

/** Throws acorn's SyntaxError. @param {string} code */
export function asScript(code) {
  const { body, sourceType } = parsed(code);
  let text = code.replace(/^#!/, "//");
  for (const node of body.toReversed()) {
    const [replacement, end] = rewritten(node) ?? ["", node.start];
    const lineBreaks = text.slice(node.start, end).replace(/[^\n]/g, "");
    text = text.slice(0, node.start) + replacement + lineBreaks + text.slice(end);
  }
  const head =
    sourceType === "module"
      ? `async function(){"use strict";`
      : "function(exports,require,module){";
  const meta = `({ url: "file:///main.js", dirname: "/", filename: "/main.js" })`;
  return `self.main = ${head}${text.replaceAll("import.meta", meta)}\n}\n//# sourceURL=main.js`;
}
