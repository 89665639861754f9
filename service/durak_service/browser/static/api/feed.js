// One game and all its events, kept current from the stream and from replies to our own writes.

/** @import {Client} from "./client.js" */
/** @import {Game, GameEvent, Update} from "./types.js" */
import { language } from "../ui/language.js";
import { Refusal, createClient, urlOf } from "./client.js";
import { pause, sleep, whileShown } from "./pauses.js";

const WAIT_SECONDS = 25;
// No event tells of a new name or of a no-show, and a script cannot see a stream's heartbeats.
const QUIET_MS = 8000;
const HIDDEN_MS = 3000;

/** @param {string} id */
export const gamePath = (id) => `/v1/games/${encodeURIComponent(id)}`;

export class Feed {
  /**
   * @param {Client} api
   * @param {string} id
   * @param {string} [playerId]
   */
  static async open(api, id, playerId) {
    return new Feed(api, await api.get(`${gamePath(id)}/events`), playerId);
  }

  /**
   * @param {Client} api
   * @param {Update} update With every event from the first.
   * @param {string} [playerId]
   */
  constructor(api, { events, ...game }, playerId) {
    this.api = api;
    this.playerId = playerId;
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
    const same = game.version === this.game.version;
    // After a gap, wait for the stream: it brings every event in order.
    if (!same && fresh[0]?.seq !== this.game.version + 1) return;
    if (same && JSON.stringify(game) === JSON.stringify(this.game)) return;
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
  async refresh(wait = 0, api = this.api) {
    try {
      this.accept(await api.get(`${this.path}/events`, { after: this.game.version, wait }));
    } catch (error) {
      // The server has never reached our version: it was restored, and what we show is gone.
      if (error instanceof Refusal && error.code === "invalid_request") location.reload();
      throw error;
    }
  }

  /** @param {AbortSignal} signal */
  async follow(signal) {
    while (this.game.status !== "cancelled") {
      const finished = this.game.status === "finished";
      if (document.hidden) {
        await pause(HIDDEN_MS, signal);
        if (!document.hidden || (this.game.you && !finished)) await this.refresh();
        continue;
      }
      if (finished) {
        // A finished game has no stream, but its rematch is still news.
        await whileShown(signal, (shown) => this.refresh(WAIT_SECONDS, createClient(shown)));
      } else {
        await whileShown(signal, (shown) => this.#listen(shown));
        // An EventSource never says why it failed. A request does, and outlasts an outage.
        await this.refresh();
      }
      await sleep(500, signal);
    }
  }

  /**
   * Read the stream until it breaks, ends or is found to have missed something.
   * @param {AbortSignal} signal
   */
  async #listen(signal) {
    const { you, version } = this.game;
    const url = you ? new URL(you.stream_url, location.href) : urlOf(`${this.path}/stream`);
    url.searchParams.set("after", String(version));
    url.searchParams.set("lang", language());
    const source = new EventSource(url);
    const listening = new AbortController();
    let quiet = 0;
    await new Promise((stop) => {
      const check = async () => {
        const before = this.game.version;
        await this.refresh();
        if (this.game.version === before) listen();
        else stop(0);
      };
      const listen = () => {
        clearTimeout(quiet);
        if (!listening.signal.aborted) quiet = setTimeout(() => check().catch(stop), QUIET_MS);
      };
      source.onerror = stop;
      source.onmessage = ({ data }) => {
        /** @type {Update} */
        const update = JSON.parse(data);
        const mine = update.seats.some(
          ({ type, player_id }) => type === "player" && player_id === this.playerId,
        );
        // I have sat down in another tab, and this stream is a spectator's.
        if (mine && !update.you) return stop(0);
        listen();
        this.accept(update);
      };
      listen();
      signal.addEventListener("abort", stop, { signal: listening.signal });
      addEventListener("online", stop, { signal: listening.signal });
    });
    listening.abort();
    clearTimeout(quiet);
    source.close();
  }
}
