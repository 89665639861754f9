// The first screen's lists: my games, the lobby and my stats.

/** @import {Game, Stats, Tally} from "../api/types.js" */
/** @import {Page} from "../ui/page.js" */
import { sleep } from "../api/client.js";
import { gamePath } from "../api/feed.js";
import { seatName } from "../game/words.js";
import { fill, h } from "../ui/dom.js";
import { t, tIn } from "../ui/language.js";
import { enter, linkTo } from "../ui/page.js";
import { describeSettings, settingLabel } from "../ui/rules.js";
import { button, panel, report } from "../ui/widgets.js";

const REFRESH_MS = 5000;

/** @returns {[keyof Tally, string][]} */
const columns = () => [
  ["played", t("Games")],
  ["safe", tIn("games", "Safe")],
  ["fool", tIn("games", "Durak")],
  ["draws", t("Draws")],
  ["current_streak", t("Streak")],
  ["best_streak", t("Best")],
];

/** @param {Game} game */
function standing({ status, you, seats, result }) {
  if (status === "waiting") {
    const seated = seats.filter(({ type }) => type === "player" || type === "bot");
    return t("{seated} of {seats} seated", { seated: seated.length, seats: seats.length });
  }
  if (you && result)
    return (
      { fool: t("You were the durak"), draw: t("A draw") }[result.outcomes[you.seat]] ??
      t("You got out")
    );
  return you?.to_act ? t("Your turn") : t("In play");
}

/**
 * @param {Page} page
 * @param {Game} game
 * @param {() => Promise<void>} signUp
 */
function gameRow({ api, book }, game, signUp) {
  const others = game.seats.filter(({ seat, type }) => type !== "open" && seat !== game.you?.seat);
  const title = others.map(({ seat }) => seatName(game, seat)).join(", ") || t("Your table");
  const about = `${standing(game)} · ${describeSettings(book, game)}`;
  const described = h("span", { id: `about-${game.id}` }, h("b", {}, title), h("small", {}, about));
  const attributes = { class: "button", "aria-describedby": described.id };
  const join = async () => {
    await signUp();
    enter(await api.post(`${gamePath(game.id)}/join`));
  };
  const over = game.status === "finished";
  const href = linkTo(over ? "review" : "game", game.id);
  const way =
    game.status === "waiting" && !game.you
      ? button(t("Join"), join, attributes)
      : h("a", { ...attributes, href }, over ? t("Review") : game.you ? t("Resume") : t("Watch"));
  return h("li", {}, described, way);
}

/**
 * @param {Page} page
 * @param {() => Promise<void>} signUp
 */
export function gameLists(page, signUp) {
  const { api, signal } = page;
  const [mine, lobby, past] = [h("div"), h("div"), h("div")];
  /** @type {Map<Element, string>} */
  const drawn = new Map();

  /**
   * @param {string} path
   * @param {string} status
   * @param {number} limit
   * @returns {Promise<Game[]>}
   */
  const list = async (path, status, limit) => (await api.get(path, { status, limit })).items;

  /**
   * @param {Element} place
   * @param {string} title
   * @param {Game[]} games
   * @param {string} [ifNone]
   */
  function draw(place, title, games, ifNone) {
    // Drawing the same again would take the focus from a keyboard.
    const summary = games.map((game) => game.id + standing(game)).join();
    if (drawn.get(place) === summary) return;
    drawn.set(place, summary);
    const rows = h("ul", { class: "games" }, ...games.map((game) => gameRow(page, game, signUp)));
    fill(place, games.length ? panel(title, rows) : ifNone && panel(title, h("small", {}, ifNone)));
  }

  async function drawLobby() {
    const games = await Promise.all([
      list("/v1/games", "waiting", 8),
      list("/v1/games", "playing", 4),
    ]);
    draw(
      lobby,
      t("Lobby"),
      games.flat().filter((game) => !game.you),
      t("No open tables just now."),
    );
  }

  async function drawMine() {
    const [inbox, ...open] = await Promise.all([
      api.get("/v1/me/inbox"),
      list("/v1/me/games", "playing", 4),
      list("/v1/me/games", "waiting", 4),
    ]);
    draw(mine, t("Your games"), [...inbox.invitations, ...open.flat()]);
  }

  async function keepCurrent() {
    if (page.me) draw(past, t("Recent games"), await list("/v1/me/games", "finished", 3));
    for (;;) {
      if (!document.hidden || !drawn.has(lobby))
        await Promise.all([drawLobby(), page.me && drawMine()]);
      await sleep(REFRESH_MS, signal);
    }
  }

  keepCurrent().catch(report);
  return { mine, lobby, past };
}

/** @param {Page} page */
export function statsPanel({ api, book, me }) {
  const place = h("div");
  /** @param {Stats} stats */
  function draw({ variants }) {
    const heads = columns().map(([, label]) => h("th", { scope: "col" }, label));
    const rows = Object.entries(variants).map(([variant, tally]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, settingLabel(book, "variant", variant)),
        ...columns().map(([key]) => h("td", {}, String(tally[key]))),
      ),
    );
    const head = h("thead", {}, h("tr", {}, h("td"), ...heads));
    fill(place, panel(t("Your stats"), h("table", {}, head, h("tbody", {}, ...rows))));
  }
  if (me) api.get("/v1/me/stats").then(draw, report);
  return place;
}
