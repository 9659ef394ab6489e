// Which store an address means. A link's address always shows what the link holds; its first change
// moves to an address and a store of their own.

import { addressOf } from "../app/address.js";
import { say } from "../locales/translate.js";
import { notify } from "./notices.js";
import { watch } from "./repository.js";
import { Store } from "./store.js";

/** By address. A store stays open, so nothing is lost by leaving its view. */
const stores = new Map();
watch((view) => stores.forEach((store) => store.model.name === view && store.catchUp()));

/**
 * The visitor's own work or, given a link's code, what that holds or what they made of it.
 * @template W, N, C
 * @param {import("./store.js").Model<W, N, C>} model
 * @param {{ code?: string | null, isEdited?: boolean }} address
 * @returns {Store<W, N, C>}
 */
export function openStore(model, { code = null, isEdited = false } = {}) {
  const [address, resumes] = [addressOf(model.name, code, Boolean(code)), !code || isEdited];
  if (resumes && stores.has(address)) return stores.get(address);
  try {
    const store = new Store(model, code, resumes);
    if (!store.isUntouchedLink) stores.set(address, store);
    store.onFirstChange = () => {
      stores.set(address, store);
      history.replaceState(null, "", address);
    };
    model.effect?.(store);
    return store;
  } catch (error) {
    if (!code) throw error;
    notify(() => say(error, "work.wrongLink"));
    history.replaceState(null, "", addressOf(model.name));
    return openStore(model);
  }
}
