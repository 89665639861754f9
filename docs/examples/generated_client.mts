// A whole game through openapi-fetch, with the types that openapi-typescript generates.
import createClient from "openapi-fetch";
import type { components, paths } from "./durak.js";

function ok<T>(reply: { data?: T; error?: components["schemas"]["Problem"] }): T {
  if (reply.data === undefined) throw new Error(reply.error?.detail);
  return reply.data;
}

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";
const anyone = createClient<paths>({ baseUrl });
const player = ok(await anyone.POST("/v1/players", { body: { name: "Masha" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${player.token}` } });

let game = ok(await api.POST("/v1/games", { body: { rules: { variant: "perevodnoy" } } }));
while (game.you?.to_act) {
  const params = { path: { game_id: game.id } };
  game = ok(await api.POST("/v1/games/{game_id}/actions", { params, body: game.you.legal_moves[0] }));
}

const stats = ok(await api.GET("/v1/me/stats"));
console.log(`The game is ${game.status}. Played: ${stats.variants.perevodnoy.played}`);
