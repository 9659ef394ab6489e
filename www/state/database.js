// IndexedDB, where records and their libraries are kept.

/*! idb, by Jake Archibald. ISC licence. */
import { openDB } from "idb";

/** @import { WorkRecord } from "./record.js" */
/** One transaction: all of it happens, or none. @typedef {{ record?: WorkRecord, bytes?: Uint8Array, supersedes: string[] }} Write */

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/** A connection that has failed once may be dead, so the next use makes another. @template T @param {(database: import("idb").IDBPDatabase) => Promise<T>} use */
async function withDatabase(use) {
  try {
    connection ??= openDB("star-omok", 2, {
      upgrade(database, version) {
        if (version < 1) database.createObjectStore("libraries");
        database.createObjectStore("records", { keyPath: "key" }).createIndex("library", "library");
      },
      blocking: disconnect,
      terminated: disconnect,
    });
    return await use(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

/** @returns {Promise<unknown[]>} */
export const readRecords = () => withDatabase((database) => database.getAll("records"));

/** @param {string} id @returns {Promise<Uint8Array | undefined>} */
export const readLibrary = (id) => withDatabase((database) => database.get("libraries", id));

/** A library goes with the last record that names it. @param {Write} write @param {(id: string) => boolean} isNeeded By a record that is yet to be written. */
export const commit = ({ record, bytes, supersedes }, isNeeded) =>
  withDatabase(async (database) => {
    const transaction = database.transaction(["records", "libraries"], "readwrite", {
      durability: "strict",
    });
    const records = transaction.objectStore("records");
    const libraries = transaction.objectStore("libraries");
    async function change() {
      const stored = (await libraries.getAllKeys()).map(String);
      if (record) {
        if (bytes && !stored.includes(String(record.library)))
          await libraries.put(bytes, record.library);
        await records.put(record);
        if ((await records.get(record.key))?.content !== record.content)
          throw new Error("the record does not read back");
      }
      for (const key of supersedes) await records.delete(key);
      for (const id of stored.filter((id) => !isNeeded(id)))
        if ((await records.index("library").count(id)) === 0) await libraries.delete(id);
    }
    await Promise.all([change(), transaction.done]);
  });
