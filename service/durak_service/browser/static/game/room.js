// A game that has not been dealt: who sits, the link to invite others, and ways to begin.

/** @import {Feed} from "../api/feed.js" */
/** @import {Page} from "../ui/page.js" */
import { recall } from "../api/storage.js";
import { fill, h, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { enter, shareLink, show } from "../ui/page.js";
import { nameField } from "../ui/player.js";
import { describeSettings } from "../ui/rules.js";
import { button, labelled, linkToCopy, panel } from "../ui/widgets.js";
import { avatar } from "./seats.js";
import { seatName } from "./words.js";

export function showCancelled() {
  const way = h(
    "div",
    { class: "row" },
    h("a", { class: "button primary", href: "#" }, t("New game")),
  );
  show(h("div", { class: "room" }, panel(t("This game was cancelled"), way)));
}

/**
 * Returns the function to call when the feed has news.
 * @param {Page} page
 * @param {Feed} feed
 */
export function showRoom(page, feed) {
  const { api, book } = page;
  const { you } = feed.game;
  const name = nameField(page);
  const usual = recall("options")?.level ?? "smart";
  const skill = h(
    "select",
    {},
    ...book.bots.map(({ level, label }) =>
      h("option", { value: level, selected: level === usual }, label),
    ),
  );

  // Sitting down changes what we may see, so it opens the screen anew.
  async function join() {
    await name.signUp();
    enter(await api.post(`${feed.path}/join`));
  }

  async function leave() {
    await api.post(`${feed.path}/leave`);
    location.hash = "";
  }

  const seats = h("ul", { class: "games", "aria-live": "polite" });
  const joining = h(
    "div",
    { class: "row" },
    name.element,
    button(t("Join"), join, { class: "primary" }),
  );
  const filling = h(
    "div",
    { class: "row" },
    labelled(t("Skill"), skill),
    button(t("Fill with bots"), () => feed.post("start", { fill: skill.value })),
  );
  const start = button(t("Start without the rest"), () => feed.post("start"));
  const quit = button(
    you?.is_creator ? t("Cancel the game") : you ? t("Leave") : t("Decline"),
    leave,
    {
      class: "quiet",
    },
  );
  const content = panel(
    t("Waiting for players"),
    h("small", {}, describeSettings(book, feed.game)),
    seats,
    you ? linkToCopy(t("Invite by this link"), shareLink(feed.game)) : joining,
    you?.is_creator && filling,
    h("div", { class: "row" }, start, quit),
  );
  show(h("div", { class: "room" }, content));

  function update() {
    const { game } = feed;
    const rows = game.seats.map(({ seat, type }) => {
      const remark = seat === game.you?.seat ? t("You") : type === "invited" ? t("Invited") : "";
      return h(
        "li",
        { "data-type": type },
        avatar(game, seat),
        h("bdi", {}, seatName(game, seat)),
        h("small", {}, remark),
      );
    });
    fill(seats, ...rows);
    const invited = game.seats.some(
      ({ type, player_id }) => type === "invited" && player_id === page.me?.id,
    );
    const seated = game.seats.filter(({ type }) => type === "player" || type === "bot");
    set(joining, { hidden: !invited && !game.seats.some(({ type }) => type === "open") });
    set(start, { hidden: !you?.is_creator || seated.length < book.limits.min_seats });
    set(quit, { hidden: !you && !invited });
  }
  update();
  return update;
}
