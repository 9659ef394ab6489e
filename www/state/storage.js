// The browser's storage, which may be full, blocked or corrupt. Every record carries its version.

const PREFIX = "star-omok/";
const VERSION = 1;

/** @typedef {"unavailable" | "corrupt"} Trouble */
/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {((trouble: Trouble) => void) | null} */
let report = null;

/** @param {Trouble} trouble */
function note(trouble) {
  if (!troubles.has(trouble)) report?.(trouble);
  troubles.add(trouble);
}

/** Each kind of trouble is reported once, even if it came before the page could speak. @param {(trouble: Trouble) => void} listener */
export function reportStorageTrouble(listener) {
  if (!report) troubles.forEach((trouble) => listener(trouble));
  report = listener;
}

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    note("unavailable");
    return null;
  }
}

/**
 * A record that `read` throws on is set aside under another key, so that nothing overwrites it.
 * @template T
 * @param {string} name
 * @param {(record: Record<string, unknown>) => T} read
 */
export function load(name, read) {
  const text = withStorage((storage) => storage.getItem(PREFIX + name));
  if (text === null) return null;
  try {
    const record = JSON.parse(text);
    if (record.version !== VERSION) throw new Error("unknown version");
    return read(record);
  } catch {
    withStorage((storage) => {
      storage.setItem(`${PREFIX}${name}/unreadable`, text);
      storage.removeItem(PREFIX + name);
    });
    note("corrupt");
    return null;
  }
}

/** @param {string} name @param {object} record */
export function save(name, record) {
  withStorage((storage) =>
    storage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, ...record })),
  );
}

/** @param {string} name @param {() => void} listener Called when another tab saves the record. */
export function watch(name, listener) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** @template T @param {readonly T[]} choices @param {unknown} value @returns {T} */
export function oneOf(choices, value) {
  const choice = choices.find((known) => known === value);
  if (choice === undefined) throw new Error("not one of the choices");
  return choice;
}

/**
 * A remembered choice.
 * @template T
 * @param {string} name
 * @param {readonly T[]} choices
 * @param {T} fallback
 */
export function setting(name, choices, fallback) {
  let value = load(name, (record) => oneOf(choices, record.value)) ?? fallback;
  return {
    choices,
    get: () => value,
    /** @param {T} chosen */
    set(chosen) {
      value = chosen;
      save(name, { value });
    },
  };
}
