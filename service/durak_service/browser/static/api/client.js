// Requests to the API. One that gets no answer is repeated until it does, and is never done twice.

import { language, t } from "../ui/language.js";
import { pause } from "./pauses.js";
import { token } from "./storage.js";

const PATIENCE_MS = 15_000;
const LONGEST_BACKOFF_MS = 3000;
const TRY_AGAIN = [502, 503, 504];

/**
 * Beside this page, wherever a proxy has put it.
 * @param {string} path
 */
export const urlOf = (path) => new URL(`.${path}`, location.href);

/** Fires `lost` and `found` as the server comes and goes, and `signedout` when the token ends. */
export const connection = new EventTarget();

/** An error reply. Its message is fit to show to a player. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} text
   */
  constructor(status, text) {
    /** @type {{detail?: string, code?: string}} */
    let problem = {};
    try {
      problem = JSON.parse(text) ?? {};
    } catch {
      // A proxy's error page is not JSON.
    }
    super(
      problem.code === "stale_version"
        ? t("That move came too late: the game had already moved on")
        : (problem.detail ?? t("The server answered with error {status}", { status })),
    );
    this.code = problem.code;
    /** Whether the same request may succeed later. */
    this.passing = status === 429 || status >= 500;
  }
}

let clockError = 0;

/** The server's time, which deadlines are given in. */
export const serverNow = () => Date.now() + clockError;

/** @param {Response} response */
function setClock(response) {
  // The header has whole seconds, so only a larger difference means anything.
  const difference = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
  clockError = Math.abs(difference) > 2000 ? difference : 0;
}

/** `crypto.randomUUID` is missing on plain http. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {number} patience
 * @param {AbortSignal} signal
 */
async function insist(url, init, patience, signal) {
  for (let backoff = 250; ; backoff = Math.min(backoff * 2, LONGEST_BACKOFF_MS)) {
    let delay = backoff;
    try {
      const limit = AbortSignal.any([signal, AbortSignal.timeout(patience)]);
      const response = await fetch(url, { ...init, signal: limit });
      const text = await response.text();
      if (!TRY_AGAIN.includes(response.status)) {
        connection.dispatchEvent(new Event("found"));
        return { response, text };
      }
      delay = Number(response.headers.get("Retry-After")) * 1000 || backoff;
    } catch {
      signal.throwIfAborted();
    }
    connection.dispatchEvent(new Event("lost"));
    await pause(delay, signal);
  }
}

/** @typedef {ReturnType<typeof createClient>} Client */

/**
 * @param {AbortSignal} signal Ends every request of this client.
 * @param {string} [onTrial] A token to use in place of the player's. Its refusal signs nobody out.
 */
export function createClient(signal, onTrial) {
  /**
   * @param {string} method
   * @param {string} path
   * @param {object | undefined} body
   * @param {Record<string, string | number>} query
   * @returns {Promise<any>}
   */
  async function request(method, path, body, query = {}) {
    const bearer = onTrial ?? token.get();
    const headers = new Headers();
    if (bearer) headers.set("Authorization", `Bearer ${bearer}`);
    if (body) headers.set("Content-Type", "application/json");
    if (method === "POST" && /^\/v1\/(games|tournaments)/.test(path))
      headers.set("Idempotency-Key", newKey());
    const url = urlOf(path);
    for (const [name, value] of Object.entries({ lang: language(), ...query }))
      url.searchParams.set(name, String(value));

    const init = { method, headers, body: JSON.stringify(body) };
    const patience = PATIENCE_MS + Number(query.wait ?? 0) * 1000;
    const { response, text } = await insist(url.href, init, patience, signal);
    signal.throwIfAborted();
    setClock(response);
    if (response.ok) return text ? JSON.parse(text) : null;
    if (response.status === 401 && bearer && !onTrial) {
      connection.dispatchEvent(new CustomEvent("signedout", { detail: bearer }));
      signal.throwIfAborted();
    }
    throw new Refusal(response.status, text);
  }

  return {
    /**
     * @param {string} path
     * @param {Record<string, string | number>} [query]
     */
    get: (path, query) => request("GET", path, undefined, query),
    /**
     * @param {string} path
     * @param {object} body
     * @param {Record<string, number>} [query]
     */
    post: (path, body = {}, query) => request("POST", path, body, query),
    /**
     * @param {string} path
     * @param {object} body
     */
    patch: (path, body) => request("PATCH", path, body),
    /** @param {string} path */
    put: (path) => request("PUT", path, undefined),
    /** @param {string} path */
    delete: (path) => request("DELETE", path, undefined),
  };
}
