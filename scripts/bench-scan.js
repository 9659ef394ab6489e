// npm run bench:scan -- FOLDER
// Reads labelled pictures as the page does, decoded by Chromium, and counts those that come out right.
//
// FOLDER/labels.jsonl has a line for each picture: `file`, `kind` (any word to count it under),
// `board` (`null` if there is none), `order` (the numbered stones, or `null`), and `isPlaced`, which
// is false for a part of a board that does not show where it lies. A board that could not be labelled
// has `board: "illegible"`, and counts as misread.

/* global createImageBitmap, location, OffscreenCanvas */

import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { QUIET_FLAGS, findChrome } from "./lib/browsers.js";
import { serve } from "./lib/server.js";
import { fail } from "./lib/shell.js";

/** @import { BoardScan, Stones } from "../package/contract.js" */
/** @typedef {{ file: string, kind: string, board: Stones | null | "illegible", order: string[] | null, isPlaced: boolean }} Label */

const folder = process.argv[2] ?? fail("Name a folder of labelled pictures.");
/** @type {Label[]} */
const labels = readFileSync(join(folder, "labels.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Runs in the page, and gives what scans the picture. @param {string} base64 @returns {Promise<() => BoardScan>} */
async function prepare(base64) {
  const core = await import(new URL("pkg/star_omok.js", location.href).href);
  await core.default();
  const bitmap = await createImageBitmap(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
  );
  const scale = Math.min(1, 2400 / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  return () => core.scanBoard(pixels);
}

/** Each stone's colour and number by its place, which is counted from the stones' own corner unless `isPlaced`. @param {Stones} board @param {string[] | null} order @param {boolean} isPlaced */
function stonesOf({ black, white }, order, isPlaced) {
  const [all, col, row] = [
    [...black, ...white],
    (/** @type {string} */ point) => point.charCodeAt(0),
    (/** @type {string} */ point) => Number(point.slice(1)),
  ];
  const [left, bottom] = [col, row].map((line) => Math.min(...all.map(line)));
  const key = (/** @type {string} */ point) =>
    isPlaced ? point : `${col(point) - left},${row(point) - bottom}`;
  return new Map(
    all.map((point) => [key(point), `${black.includes(point)} ${order?.indexOf(point) ?? -1}`]),
  );
}

/** A misread is flagged if it has a warning, or every wrong point is in doubt. @param {Label} label @param {BoardScan} found @returns {"right" | "flagged" | "missed" | "silent"} */
function outcomeOf({ board, order, isPlaced }, found) {
  if (!found.board) return board ? "missed" : "right";
  const isWarned = found.warnings.length > 0;
  if (!board || board === "illegible")
    return isWarned || found.unsure.length ? "flagged" : "silent";
  const [expected, read] = [
    stonesOf(board, order, isPlaced),
    stonesOf(found.board, found.moves?.slice(found.setupLength) ?? null, isPlaced),
  ];
  const wrong = [...expected.keys(), ...read.keys()].filter(
    (key) => expected.get(key) !== read.get(key),
  );
  const hasSize = !isPlaced || board.size === found.board.size;
  if (hasSize && wrong.length === 0) return "right";
  return isWarned || (hasSize && wrong.every((point) => found.unsure.includes(point)))
    ? "flagged"
    : "silent";
}

const server = await serve("www");
const browser = await chromium.launch({ executablePath: findChrome(), args: QUIET_FLAGS });
const page = await browser.newPage();
await page.goto(server.url);
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable");

/** The processor time that the page's thread has had, which other programs do not add to. */
async function threadMs() {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
}

/** @type {Record<string, Record<"pictures" | ReturnType<typeof outcomeOf>, number>>} */
const counts = {};
const times = [];
for (const label of labels) {
  const scan = await page.evaluateHandle(prepare, readFileSync(join(folder, label.file), "base64"));
  const start = await threadMs();
  const found = await scan.evaluate((run) => run());
  times.push(Math.round((await threadMs()) - start));
  await scan.dispose();
  const [outcome, count] = [
    outcomeOf(label, found),
    (counts[label.kind] ??= { pictures: 0, right: 0, flagged: 0, missed: 0, silent: 0 }),
  ];
  count.pictures++;
  count[outcome]++;
  if (outcome !== "right") console.log(`${outcome}: ${label.file} (${label.kind})`);
}
times.sort((a, b) => a - b);
console.table(counts);
console.log({ medianMs: times[times.length >> 1], slowestMs: times.at(-1) });
await browser.close();
server.close();
