// Node's console, which prints values as Node's own `inspect` does.

import { format, inspect } from "node-inspect-extracted";

/** @param {any} rows */
function table(rows) {
  const entries = Object.entries(rows);
  const isRecord = (/** @type {unknown} */ row) => typeof row === "object" && row !== null;
  const keys = [...new Set(entries.flatMap(([, row]) => (isRecord(row) ? Object.keys(row) : [])))];
  const hasValues = entries.some(([, row]) => !isRecord(row));
  const cells = [
    ["(index)", ...keys, ...(hasValues ? ["Values"] : [])],
    ...entries.map(([index, row]) => [
      index,
      ...keys.map((key) => (isRecord(row) && key in row ? inspect(Object(row)[key]) : "")),
      ...(hasValues ? [isRecord(row) ? "" : inspect(row)] : []),
    ]),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const [head, ...body] = cells.map(
    (row) => `│ ${row.map((cell, column) => cell.padEnd(widths[column])).join(" │ ")} │`,
  );
  const rule = (/** @type {string} */ [left, middle, right]) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  return [rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}

export class Console {
  /** @param {any} stdout @param {any} [stderr] */
  constructor(stdout, stderr = stdout.stderr ?? stdout.stdout ?? stdout) {
    const to =
      (/** @type {{ write: (text: string) => void }} */ stream) =>
      (/** @type {unknown[]} */ ...values) =>
        void stream.write(`${format(...values)}\n`);
    const [log, error, started] = [to(stdout.stdout ?? stdout), to(stderr), new Map()];
    const elapsed = (label = "default") =>
      log(`${label}: ${(performance.now() - started.get(label)).toFixed(3)}ms`);
    Object.assign(this, {
      ...{ log, info: log, debug: log, error, warn: error, trace: error, Console },
      dir: (/** @type {unknown} */ value, /** @type {any} */ options) =>
        log(inspect(value, options)),
      table: (/** @type {unknown} */ rows) => log(Object(rows) === rows ? table(rows) : rows),
      assert: (/** @type {unknown} */ holds) => void (holds || error("Assertion failed")),
      time: (label = "default") => void started.set(label, performance.now()),
      ...{ timeEnd: elapsed, timeLog: elapsed, clear() {} },
    });
  }
}
