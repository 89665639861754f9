// The end of a game: the verdict, my tally and the rematch.

/** @import {Feed} from "../api/feed.js" */
/** @import {Result, Stats} from "../api/types.js" */
/** @import {Page} from "../ui/page.js" */
import { h, icon, say } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { enter, linkTo } from "../ui/page.js";
import { settingLabel } from "../ui/rules.js";
import { button, report } from "../ui/widgets.js";
import { verdict } from "./words.js";

/** @returns {Record<string, string>} */
const reasons = () => ({
  resigned: t("The game ended by resignation."),
  timeout: t("The game was lost on time."),
  stalemate: t("The game was going round in circles."),
});

/**
 * @param {Page} page
 * @param {Feed} feed
 * @param {Result} result
 */
export function ending({ api, book }, { game, path }, result) {
  const { you, rules, next_game_id } = game;
  const tally = h("small");
  /** @param {Stats} stats */
  function drawTally({ variants }) {
    const { played, safe, current_streak } = variants[rules.variant];
    const variant = settingLabel(book, "variant", rules.variant);
    const values = { variant, safe, played, streak: current_streak };
    say(tally, t("{variant}: safe in {safe} of {played}, streak {streak}", values));
  }
  if (you) api.get("/v1/me/stats").then(drawTally, report);

  const gotOut = you && result.outcomes[you.seat] === "safe" && t("You got out safely.");
  const remark = reasons()[result.reason] ?? gotOut;
  const rematch = async () => enter(await api.post(`${path}/rematch`));
  const next = you
    ? button(t("Rematch"), rematch, { class: "primary" })
    : next_game_id &&
      h(
        "a",
        { class: "button primary", href: linkTo("game", next_game_id) },
        t("Watch the next game"),
      );
  return h(
    "section",
    { class: "panel ending", tabindex: -1, "aria-labelledby": "verdict" },
    icon(result.durak === null ? "tick" : "cap"),
    h("h2", { id: "verdict" }, verdict(game, result)),
    remark && h("p", {}, remark),
    you && tally,
    you && next_game_id && h("p", { class: "invitation" }, t("A rematch is waiting for you.")),
    h(
      "div",
      { class: "row" },
      next,
      h("a", { class: "button", href: linkTo("review", game.id) }, t("Review")),
      h("a", { class: "button", href: "#" }, t("New game")),
    ),
  );
}
