// What the browser remembers. Where storage is forbidden, it lasts until the page is closed.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @param {Store} store
 * @returns {any}
 */
export function recall(name, store = "localStorage") {
  if (unsaved.has(store + name)) return unsaved.get(store + name);
  try {
    return JSON.parse(window[store].getItem(`durak.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Store} store
 */
export function remember(name, value, store = "localStorage") {
  try {
    window[store].setItem(`durak.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(store + name, value);
  }
}

/** A token lent by a platform counts in this tab only, so a link cannot erase one's own player. */
export const token = {
  /** @returns {string | null} */
  own: () => recall("token"),
  /** @returns {string | null} */
  lent: () => recall("token", "sessionStorage"),
  get: () => token.lent() ?? token.own(),
  /** @param {string} value */
  keep: (value) => remember("token", value),
  /** @param {string | null} value */
  borrow: (value) => remember("token", value, "sessionStorage"),
  /** @param {string} value */
  forget(value) {
    if (token.lent() === value) token.borrow(null);
    if (token.own() === value) remember("token", null);
  },
};

/** @returns {Store} */
const storeOfPlayer = () => (token.lent() ? "sessionStorage" : "localStorage");

/** The options last chosen. A borrowed player's never replace those of the browser's own. */
export const choices = {
  get: () => recall("options", storeOfPlayer()) ?? {},
  /** @param {object} value */
  keep: (value) => remember("options", value, storeOfPlayer()),
};
