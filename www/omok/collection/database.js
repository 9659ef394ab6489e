// The stored collection. It has a database of its own, so that saving work never waits for it.

import { openDB } from "idb";

/** `revision` tells whether another tab has changed it. @typedef {{ revision: string, bytes: Uint8Array }} Stored */

const STORE = "collection";

/** @template T @param {(database: import("idb").IDBPDatabase) => Promise<T>} use */
async function withDatabase(use) {
  const database = await openDB("star-omok-collection", 1, {
    upgrade: (database) => void database.createObjectStore(STORE),
  });
  return use(database).finally(() => database.close());
}

/** @returns {Promise<Stored | null>} */
export const readStored = () =>
  withDatabase(async (database) => {
    const { store } = database.transaction(STORE);
    const [revision, bytes] = await Promise.all([store.get("revision"), store.get("bytes")]);
    return bytes ? { revision, bytes } : null;
  });

/** Gives its revision, or `null` and writes nothing if the stored one is no longer `basis`. @param {Uint8Array} bytes @param {string | undefined} basis */
export const replaceStored = (bytes, basis) =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
    async function write() {
      if ((await store.get("revision")) !== basis) return null;
      const revision = `${Date.now()} ${Math.random()}`;
      await Promise.all([store.put(revision, "revision"), store.put(bytes, "bytes")]);
      return revision;
    }
    return (await Promise.all([write(), done]))[0];
  });

export const clearStored = () => withDatabase((database) => database.clear(STORE));
