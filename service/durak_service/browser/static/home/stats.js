// My stats on the first screen.

/** @import {Stats, Tally} from "../api/types.js" */
/** @import {Page} from "../ui/page.js" */
import { fill, h } from "../ui/dom.js";
import { t, tIn } from "../ui/language.js";
import { settingLabel } from "../ui/rules.js";
import { panel, report } from "../ui/widgets.js";

/** @returns {[keyof Tally, string][]} */
const columns = () => [
  ["played", t("Games")],
  ["safe", tIn("games", "Safe")],
  ["fool", tIn("games", "Durak")],
  ["draws", t("Draws")],
  ["current_streak", t("Streak")],
  ["best_streak", t("Best")],
];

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
