// When there is no game for me after all: why, and the ways on.

/** @import {Feed} from "../api/feed.js" */
/** @import {Game} from "../api/types.js" */
/** @import {Page} from "../ui/page.js" */
import { t } from "../ui/language.js";
import { enter, linkTo, showMessage } from "../ui/page.js";
import { button, way } from "../ui/widgets.js";
import { whyCancelled } from "./words.js";

/**
 * @param {Page} page
 * @param {Game} game
 */
function waysOn({ api, me }, { rules, clock, seats, previous_game_id, ...game }) {
  const { hints, rematch, members_only } = game;
  const wish = { rules, clock, hints, rematch, members_only, seat_count: seats.length };
  const seek = async () => enter(await api.post("/v1/games/quick-join", wish));
  const first = previous_game_id
    ? way(t("Back to the last game"), linkTo("game", previous_game_id), "primary")
    : game.public && me && button(t("Find another game"), seek, { class: "primary" });
  return [first, way(t("New game"), "#", first ? "" : "primary")];
}

/**
 * @param {Page} page
 * @param {Feed} feed
 */
export function showCancelled(page, { game, events }) {
  const why = whyCancelled(game, events, page.me?.id);
  showMessage(t("This game was cancelled"), why, ...waysOn(page, game));
}

/**
 * @param {Page} page
 * @param {Game} game
 * @param {string} [reason]
 */
export function showUnseated(page, game, reason) {
  const why =
    reason === "kicked"
      ? t("The host has removed you from this table.")
      : t("You were away for too long.");
  showMessage(t("Your seat was given up"), why, ...waysOn(page, game));
}
