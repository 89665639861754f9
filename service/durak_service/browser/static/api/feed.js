// One game and all its events, kept current from the stream and from replies to our own writes.

/** @import {Client} from "./client.js" */
/** @import {Game, GameEvent, Update} from "./types.js" */
import { language } from "../ui/language.js";
import { Refusal, sleep, urlOf } from "./client.js";

const WAIT_SECONDS = 25;
// A script cannot see the stream's heartbeats, so a quiet stream is checked by a request.
const SILENCE_MS = 40_000;

/** @param {string} id */
export const gamePath = (id) => `/v1/games/${encodeURIComponent(id)}`;

export class Feed {
  /**
   * @param {Client} api
   * @param {string} id
   */
  static async open(api, id) {
    return new Feed(api, await api.get(`${gamePath(id)}/events`));
  }

  /**
   * @param {Client} api
   * @param {Update} update With every event from the first.
   */
  constructor(api, { events, ...game }) {
    this.api = api;
    this.path = gamePath(game.id);
    /** @type {Game} */
    this.game = game;
    /** @type {GameEvent[]} */
    this.events = events;
    this.onChange = () => {};
  }

  /**
   * Take in an Update. The same one often comes twice: as a reply, and by the stream.
   * @param {Update} update
   */
  accept({ events, ...game }) {
    const fresh = events.filter((event) => event.seq > this.game.version);
    // After a gap, wait for the stream: it brings every event in order.
    if (fresh[0]?.seq !== this.game.version + 1) return;
    this.events = this.events.concat(fresh);
    this.game = game;
    this.onChange();
  }

  /**
   * @param {string} verb
   * @param {object} [body]
   * @param {Record<string, number>} [query]
   */
  async post(verb, body, query) {
    this.accept(await this.api.post(`${this.path}/${verb}`, body, query));
  }

  /** @param {number} wait Seconds to wait for news. */
  async refresh(wait = 0) {
    try {
      this.accept(await this.api.get(`${this.path}/events`, { after: this.game.version, wait }));
    } catch (error) {
      // The server has never reached our version: it was restored, and what we show is gone.
      if (error instanceof Refusal && error.code === "invalid_request") location.reload();
      throw error;
    }
  }

  /** @param {AbortSignal} signal */
  async follow(signal) {
    while (this.game.status !== "cancelled") {
      // A finished game has no stream, but its rematch is still news.
      if (this.game.status === "finished") {
        await this.refresh(WAIT_SECONDS);
      } else {
        await this.#listen(signal);
        // An EventSource never says why it failed. A request does, and outlasts an outage.
        await this.refresh();
      }
      await sleep(500, signal);
    }
  }

  /**
   * Read the stream until it breaks, ends or falls silent.
   * @param {AbortSignal} signal
   */
  async #listen(signal) {
    const url = this.game.you
      ? new URL(this.game.you.stream_url, location.href)
      : urlOf(`${this.path}/stream`);
    url.searchParams.set("after", String(this.game.version));
    url.searchParams.set("lang", language());
    const source = new EventSource(url);
    const listening = new AbortController();
    let silence = 0;
    await new Promise((stop) => {
      silence = setTimeout(stop, SILENCE_MS);
      source.onerror = stop;
      source.onmessage = (message) => {
        clearTimeout(silence);
        silence = setTimeout(stop, SILENCE_MS);
        this.accept(JSON.parse(message.data));
      };
      signal.addEventListener("abort", stop, { signal: listening.signal });
      addEventListener("online", stop, { signal: listening.signal });
    });
    clearTimeout(silence);
    listening.abort();
    source.close();
  }
}
