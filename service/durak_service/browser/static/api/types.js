// The parts of the API's replies that the table reads. Only the type checker loads this file.

/**
 * @typedef {{variant: string, deck_size: number, free_throw_in: boolean}} Rules
 * @typedef {{seconds_per_move: number, on_timeout: string}} Clock
 * @typedef {{attack: string, defense: string | null}} Pair
 * @typedef {{reason: string, durak: number | null, drawn: number[], outcomes: string[]}} Result
 * @typedef {{id: string, name: string, is_bot: boolean, created_at: string,
 *   ratings: Record<string, Rating>}} Player
 * @typedef {{rating: number, provisional: boolean}} Rating
 * @typedef {{id: string, label: string | null, created_at: string, current: boolean}} Device
 * @typedef {{version: number, action: Move, reason: string}} Hint
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} type
 * @property {string | null} player_id
 * @property {string | null} name
 * @property {number} card_count
 * @property {boolean} safe
 * @property {string | null} level
 * @property {number} timeouts
 * @property {number | null} team
 * @property {boolean} is_bot
 * @property {number | null} rating
 * @property {number | null} rating_change
 */

/**
 * @typedef {object} Move
 * @property {string} id
 * @property {string} label
 * @property {string} type
 * @property {string[]} [cards]
 * @property {string} [card]
 * @property {string} [against]
 */

/**
 * @typedef {object} You
 * @property {number} seat
 * @property {boolean} to_act
 * @property {boolean} is_creator
 * @property {boolean} can_leave
 * @property {boolean} can_kick
 * @property {string[]} hand
 * @property {Move[]} legal_moves
 * @property {string[]} playable_cards
 * @property {string} stream_url
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} status
 * @property {number} version
 * @property {Rules} rules
 * @property {Seat[]} seats
 * @property {string | null} trump_suit
 * @property {string | null} trump_card
 * @property {number | null} stock_count
 * @property {number | null} discard_count
 * @property {string | null} phase
 * @property {number | null} attacker
 * @property {number | null} defender
 * @property {number | null} turn
 * @property {number[] | null} waiting_for Null between two of the server's views.
 * @property {number | null} bout
 * @property {Pair[]} table
 * @property {You | null} you
 * @property {Result | null} result
 * @property {Clock | null} clock
 * @property {string | null} deadline
 * @property {number | null} timeouts_to_forfeit
 * @property {number | null} creator_seat
 * @property {boolean} public
 * @property {boolean} hints
 * @property {boolean} rematch
 * @property {boolean} members_only
 * @property {boolean} rated
 * @property {string | null} tournament_id
 * @property {string | null} previous_game_id
 * @property {string | null} next_game_id
 */

/**
 * The events that the table shows. It passes over all others.
 * @typedef {{seq: number} & (
 *   | {type: "started", trump_suit: string, trump_card: string | null}
 *   | {type: "drew", seat: number, count: number, cards: string[] | null}
 *   | {type: "bout_started", bout: number, attacker: number, defender: number}
 *   | {type: "attack" | "picked_up", seat: number, cards: string[]}
 *   | {type: "defend", seat: number, card: string, against: string}
 *   | {type: "pass", seat: number, card: string, defender: number}
 *   | {type: "swap_six", seat: number, card: string, gained: string}
 *   | {type: "take" | "done" | "safe" | "timed_out" | "resigned", seat: number}
 *   | {type: "discarded", cards: string[]}
 *   | {type: "finished", result: Result}
 *   | {type: "left", seat: number, reason?: string}
 *   | {type: "cancelled", seat?: number | null, reason?: string}
 *   | {type: "rematch", game_id: string | null}
 * )} GameEvent
 * @typedef {Game & {events: GameEvent[]}} Update
 * @typedef {{tag: string, turns: Game[], invitations: Game[],
 *   games: {id: string, status: string}[]}} Inbox
 */

/**
 * @typedef {string | number | boolean} Setting
 * @typedef {{value: Setting, label: string, seat_counts?: number[]}} Choice
 * @typedef {{name: string, label: string, description: string, default: Setting,
 *   values: Choice[], variants?: string[]}} Option
 * @typedef {{title: string, text: string}} Passage
 */

/**
 * @typedef {object} Rulebook
 * @property {Option[]} options
 * @property {{level: string, label: string, description: string, rating: number}[]} bots
 * @property {Passage[]} sections
 * @property {Passage[]} tips
 * @property {{min_seats: number, max_seats: number, max_name_length: number,
 *   decks: {deck_size: number, max_seats: number}[]}} limits
 */

/**
 * @typedef {{played: number, safe: number, fool: number, draws: number,
 *   current_streak: number, best_streak: number}} Tally
 * @typedef {{total: Tally, variants: Record<string, Tally>}} Stats
 */

/**
 * @typedef {object} Words
 * @property {string} language
 * @property {string[]} languages
 * @property {string} plurals The form that each count up to 199 takes, as a digit.
 * @property {Record<string, string[]>} messages Their forms, by their English.
 */

/**
 * @typedef {{rank: number, player_id: string, name: string | null, paused?: boolean,
 *   rating?: number, games?: number, points?: number, played?: number}} Ranked
 * @typedef {Ranked & {points: number, game_id?: string | null}} Standing
 * @typedef {{id: string, version: number, status: string, name: string, creator_id: string,
 *   rules: Rules, clock: Clock, rated: boolean, seat_count: number, player_count: number,
 *   starts_at: string, ends_at: string, standings: Standing[], you: Standing | null}} Tournament
 * @typedef {{hands: string[][], stock: string[]}} Deal
 * @typedef {{seq: number, played: Move, best: Move, risk: number, best_risk: number,
 *   verdict: string | null, reason: string}} JudgedMove
 */

export {};
