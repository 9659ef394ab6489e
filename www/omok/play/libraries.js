// The bytes of big trees, in IndexedDB. Each is written once, under an id that begins with its time.

const [DATABASE, STORE] = ["star-omok", "libraries"];
/** Another tab's Undo may still lead to a library that no record names. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} use @returns {Promise<T>} */
const withStore = (mode, use) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode);
        const request = use(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });

/** The last one that was stored or fetched. @type {{ id: string, bytes: Uint8Array } | null} */
let latest = null;
let writing = 0;

/** @param {BeforeUnloadEvent} event */
const holdPage = (event) => event.preventDefault();

/** The browser asks before leaving the page until it is done. @param {string} id @param {Uint8Array} bytes */
export async function storeLibrary(id, bytes) {
  if (latest?.id === id) return;
  latest = { id, bytes };
  if (writing++ === 0) addEventListener("beforeunload", holdPage);
  try {
    await withStore("readwrite", (store) => store.put(bytes, id));
  } finally {
    if (--writing === 0) removeEventListener("beforeunload", holdPage);
  }
}

/** @param {string} id @returns {Promise<Uint8Array>} */
export async function fetchLibrary(id) {
  if (latest?.id === id) return latest.bytes;
  const bytes = await withStore("readonly", (store) => store.get(id));
  if (!(bytes instanceof Uint8Array)) throw new Error("no such library");
  latest = { id, bytes };
  return bytes;
}

/** @param {(id: string) => boolean} isNamed By any stored record. */
export async function sweepLibraries(isNamed) {
  for (const id of (await withStore("readonly", (store) => store.getAllKeys())).map(String))
    if (Number.parseInt(id) < Date.now() - GRACE_MS && !isNamed(id))
      await withStore("readwrite", (store) => store.delete(id));
}
