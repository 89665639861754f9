// Shows the screen that the address names.

/** @import {Rulebook} from "./api/types.js" */
import { Refusal, connection, createClient } from "./api/client.js";
import { token } from "./api/storage.js";
import { showReview } from "./game/review.js";
import { showGame } from "./game/screen.js";
import { showHome } from "./home/screen.js";
import { settleLanguage } from "./ui/bar.js";
import { byId, h, say } from "./ui/dom.js";
import { t } from "./ui/language.js";
import { show } from "./ui/page.js";
import { openRules } from "./ui/rules.js";
import { button, notify, panel, report } from "./ui/widgets.js";

let visit = new AbortController();
/** @type {Rulebook | undefined} */
let book;

/** The address's parameters. A token among them is taken out, so that it is not passed on. */
function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const lent = address.get("token");
  if (lent === null) return address;
  if (/^[!-~]+$/.test(lent)) token.borrow(lent);
  address.delete("token");
  history.replaceState(null, "", `#${address}`);
  return address;
}

/** @param {number} [seen] The version from which to animate a game. */
async function route(seen) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const api = createClient(signal);
  const address = readAddress();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  try {
    if (await settleLanguage(api, route)) book = undefined;
    book ??= /** @type {Rulebook} */ (await api.get("/v1/rules"));
    const page = { api, signal, book, me: token.get() ? await api.get("/v1/me") : null };
    const [game, review] = [address.get("game"), address.get("review")];
    if (game) await showGame(page, game, seen);
    else if (review) await showReview(page, review);
    else showHome(page);
  } catch (error) {
    if (error instanceof Refusal) showFailure(error);
    else report(error);
  }
}

/** @param {Refusal} refusal */
function showFailure({ code, message }) {
  const ways = h(
    "div",
    { class: "row" },
    h("a", { class: "button primary", href: "#" }, t("New game")),
    code !== "not_found" && button(t("Try again"), () => route()),
  );
  show(
    h(
      "div",
      { class: "room" },
      panel(t("No table here"), h("p", { role: "alert" }, message), ways),
    ),
  );
}

connection.addEventListener("lost", () => say(byId("connection"), t("Reconnecting…")));
connection.addEventListener("found", () => say(byId("connection"), ""));
connection.addEventListener("signedout", () => {
  notify(t("Your sign-in has ended. You can watch, or start again as a new player."));
  route();
});
addEventListener("hashchange", () => route());
addEventListener("enter", (event) => route(/** @type {CustomEvent<number>} */ (event).detail));
byId("rules").onclick = () => book && openRules(book);
route();
