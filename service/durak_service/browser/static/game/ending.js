// The end of a game: the verdict, my tally and the rematch.

/** @import {Feed} from "../api/feed.js" */
/** @import {Result, Stats, Update} from "../api/types.js" */
/** @import {Page} from "../ui/page.js" */
import { news } from "../ui/attention.js";
import { fill, h, icon, say } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { linkTo } from "../ui/page.js";
import { settingLabel } from "../ui/rules.js";
import { report, way } from "../ui/widgets.js";
import { readRematch, rematchOffer } from "./rematch.js";
import { verdict } from "./words.js";

/** @returns {Record<string, string>} */
const reasons = () => ({
  resigned: t("The game ended by resignation."),
  timeout: t("The game was lost on time."),
  stalemate: t("The game was going round in circles."),
});

/**
 * Returns the panel, and the function to call when the feed has news.
 * @param {Page} page
 * @param {Feed} feed
 * @param {Result} result
 */
export function ending(page, feed, result) {
  const { you, rules, id } = feed.game;
  const tally = h("small");
  /** @param {Stats} stats */
  function drawTally({ variants }) {
    const { played, safe, current_streak } = variants[rules.variant];
    const variant = settingLabel(page.book, "variant", rules.variant);
    const values = { variant, safe, played, streak: current_streak };
    say(tally, t("{variant}: safe in {safe} of {played}, streak {streak}", values));
  }
  if (you) page.api.get("/v1/me/stats").then(drawTally, report);

  const gotOut =
    you &&
    feed.game.seats[you.seat].safe &&
    result.outcomes[you.seat] === "safe" &&
    t("You got out safely.");
  const remark = reasons()[result.reason] ?? gotOut;
  const heading = h("h2", { id: "verdict" });
  const offer = h("div", { class: "invitation" });
  const ways = h("div", { class: "row" });
  const always = [way(t("Review"), linkTo("review", id)), way(t("New game"), "#")];
  const element = h(
    "section",
    { class: "panel ending", tabindex: -1, "aria-labelledby": "verdict" },
    icon(result.durak === null ? "tick" : "cap"),
    heading,
    remark && h("p", {}, remark),
    you && tally,
    offer,
    ways,
  );
  let [drawn, asked] = ["", 0];

  /** @param {Update | null} next */
  function draw(next) {
    say(heading, verdict(feed.game, result));
    const now = rematchOffer(page, feed, next);
    const summary = JSON.stringify([now.lines, next?.id, feed.game.next_game_id]);
    if (summary === drawn) return;
    drawn = summary;
    const focused = ways.contains(document.activeElement);
    fill(offer, ...now.lines.map((line) => line && h("p", {}, line)));
    fill(ways, ...now.ways, ...always);
    if (focused) element.focus({ preventScroll: true });
  }

  async function update() {
    const mine = ++asked;
    const next = await readRematch(page, feed);
    if (mine === asked) draw(next);
  }

  draw(null);
  // An offer that is started without me changes my inbox, and nothing in this game.
  news.addEventListener("change", () => update().catch(report), { signal: page.signal });
  return { element, update };
}
