// What the browser remembers. Where storage is forbidden, it lasts until the page is closed.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @param {Shelf} shelf
 * @returns {any}
 */
export function recall(name, shelf = "localStorage") {
  if (unsaved.has(shelf + name)) return unsaved.get(shelf + name);
  try {
    return JSON.parse(window[shelf].getItem(`durak.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Shelf} shelf
 */
export function remember(name, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(`durak.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(shelf + name, value);
  }
}

/** A token lent by a platform counts in this tab only, so a link cannot erase one's own player. */
export const token = {
  /** @returns {string | null} */
  get: () => recall("token", "sessionStorage") ?? recall("token"),
  /** @param {string} value */
  keep: (value) => remember("token", value),
  /** @param {string} value */
  borrow: (value) => remember("token", value, "sessionStorage"),
  /** @param {string} value */
  forget(value) {
    for (const shelf of /** @type {const} */ (["sessionStorage", "localStorage"])) {
      if (recall("token", shelf) === value) remember("token", null, shelf);
    }
  },
};
