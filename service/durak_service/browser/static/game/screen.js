// A game's address: the waiting room, then the table.

/** @import {Page} from "../ui/page.js" */
import { Refusal, sleep } from "../api/client.js";
import { Feed } from "../api/feed.js";
import { report } from "../ui/widgets.js";
import { showCancelled, showRoom } from "./room.js";
import { showTable } from "./table.js";

const RETRY_MS = 5000;

/**
 * @param {Page} page
 * @param {string} id
 * @param {number} [seen] Events after this are animated.
 */
export async function showGame(page, id, seen) {
  const feed = await Feed.open(page.api, id);
  let version = seen ?? feed.game.version;
  let stage = "";
  /** @type {(() => void) | void} */
  let update;

  feed.onChange = () => {
    const { status } = feed.game;
    const now = status === "finished" ? "playing" : status;
    if (now === stage) update?.();
    else if (now === "playing") update = showTable(page, feed, version);
    else update = now === "waiting" ? showRoom(page, feed) : showCancelled();
    [stage, version] = [now, feed.game.version];
  };
  feed.onChange();

  while (feed.game.status !== "cancelled") {
    try {
      await feed.follow(page.signal);
    } catch (error) {
      if (!(error instanceof Refusal && error.passing)) throw error;
      report(error);
      await sleep(RETRY_MS, page.signal);
    }
  }
}
