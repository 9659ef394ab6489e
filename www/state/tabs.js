// Telling the page's other tabs what has been stored.

/** @typedef {Omit<import("./database.js").Write, "bytes">} News */

const channel = new BroadcastChannel("star-omok");

/** @param {News} news */
export const announce = ({ record, supersedes }) => channel.postMessage({ record, supersedes });

/** @param {(news: News) => void} listener */
export const listen = (listener) =>
  channel.addEventListener("message", ({ data }) => listener(data));
