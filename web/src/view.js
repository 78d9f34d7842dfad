// The shapes of what crosses the bridge. The engine's `app` package makes them.

/**
 * @typedef {{ type: string } & Record<string, unknown>} Command
 *
 * @typedef {object} Reply
 * @property {View} view
 * @property {GameEvent[]} events
 * @property {Record<string, string | null>} store Keys to write, or with null to remove.
 * @property {string[]} notices
 *
 * @typedef {{ kind: string, say: string, seat?: number, card?: string, mood?: string, result?: object }} GameEvent
 *
 * @typedef {object} View
 * @property {number} number
 * @property {string} screen
 * @property {boolean} [playing]
 * @property {Question | null} question
 * @property {Preferences} preferences
 * @property {{ saved: string | null }} [home]
 * @property {Table} [table]
 * @property {Book[]} [books]
 * @property {SetupForm} [setup]
 * @property {Review} [review]
 * @property {Daily} [daily]
 * @property {Statistics} [statistics]
 *
 * @typedef {Record<string, string | boolean>} Preferences
 * @typedef {{ title: string, text: string, label: string, command: Command }} Question
 */

/**
 * @typedef {object} Table
 * @property {string} heading
 * @property {string} progress
 * @property {{ label: string, value: string }} note
 * @property {Suit | null} trump
 * @property {Card | null} indicator
 * @property {Suit | null} led
 * @property {number | null} viewer The seat whose cards are in the hand.
 * @property {number} bottom The seat drawn nearest.
 * @property {{ text: string, about: string }} [callout]
 * @property {Seat[]} seats
 * @property {(Card & Option)[]} hand
 * @property {(Suit & Option)[]} suits The suits to call from, if it is your call.
 * @property {boolean} yourTurn
 * @property {string} prompt
 * @property {string | null} suggested The move that a hint names.
 * @property {boolean} finishedTrick Whether a trick is waiting to be collected.
 * @property {{ rounds: Round[], text: string } | null} lastTrick
 * @property {string} inWords
 * @property {Action} primary
 * @property {Action[]} actions
 * @property {Action[]} tools For the bar.
 * @property {Summary | Cut | Verdict | null} panel
 * @property {"move" | "trick" | "panel" | null} auto The wait after which to send "advance".
 * @property {Score} [score]
 *
 * @typedef {{ id: string, name: string }} Suit
 * @typedef {{ id: string, name: string, trump: boolean }} Card
 * @typedef {{ id: string, why?: string }} Option `why` says why it cannot be picked.
 *
 * @typedef {object} Action
 * @property {string} label
 * @property {Command} command
 * @property {string} key
 * @property {string} [detail]
 * @property {string} [why] Why it cannot be used now.
 * @property {string} [needs] Set if it acts on the selection: what to say when there is none.
 *
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {"normal" | "dog" | "out"} status
 * @property {string} tricks
 * @property {boolean} safe
 * @property {number} cards
 * @property {string} holds
 * @property {boolean} spent Whether it is a dog that has played its card.
 * @property {Card[]} open Its cards, if they are face up.
 * @property {boolean} dealer
 * @property {boolean} turn
 * @property {Card | null} played
 * @property {string} order Its place in this trick, such as "2nd".
 * @property {boolean} knocked
 * @property {string} mark
 */

/**
 * @typedef {object} Summary
 * @property {"summary" | "result"} kind
 * @property {string} mood
 * @property {number} [winner]
 * @property {string} title
 * @property {string} text
 * @property {{ name: string, tricks: string, status: string, fate: string }[]} rows
 *
 * @typedef {{ name: string, card: Card | null, knocked?: boolean, mark: string }} Showing
 * @typedef {{ label: string, plays: Showing[] }} Round
 *
 * @typedef {object} Cut
 * @property {"cut" | "curtain"} kind
 * @property {string} title
 * @property {string} text
 * @property {Round[]} rounds
 *
 * @typedef {object} Verdict
 * @property {"solved" | "failed"} kind
 * @property {string} mood
 * @property {string} title
 * @property {string} text
 * @property {string} score
 * @property {number} [stars]
 *
 * @typedef {object} Score
 * @property {string[]} names
 * @property {ScoreRow[]} hands
 * @property {string[]} rules
 * @property {Record<string, unknown>} switches
 *
 * @typedef {object} ScoreRow
 * @property {number} number
 * @property {(Suit & { by: string }) | null} trump
 * @property {({ tricks: number, note: string } | null)[]} seats
 */

/**
 * @typedef {object} Book
 * @property {string} title
 * @property {string} blurb
 * @property {string} tally
 * @property {{ label: string, command: Command } | null} next
 * @property {Tile[]} studies
 *
 * @typedef {object} Tile
 * @property {number} number
 * @property {string} name
 * @property {number} stars
 * @property {boolean} next
 * @property {string} why
 * @property {Command} command
 */

/**
 * @typedef {object} SetupForm
 * @property {number[]} sizes
 * @property {number} players
 * @property {string[]} levels
 * @property {number} nameLimit
 * @property {{ level: string | null, name: string }[]} seats
 * @property {{ key: string, label: string, text: string, on: boolean }[]} switches
 * @property {{ label: string, on: string[] }[]} presets
 */

/**
 * @typedef {object} Review
 * @property {number | null} progress How much has been judged, until all has.
 * @property {{ seat: number, name: string, chosen: boolean }[]} seats
 * @property {number} at
 * @property {number} steps
 * @property {{ title: string, trump: string | null, text: string, rows: ReviewRow[], note: string, isMistake: boolean }} step
 * @property {boolean} canPractise
 * @property {Offer[]} offers
 * @property {{ verdict: string, key: { step: number, place: string } | null, hasEnding: boolean, points: Point[] } | null} findings
 *
 * @typedef {{ seat: number, name: string, isDog: boolean, cards: (Card & { played: boolean })[], mark: string }} ReviewRow
 * @typedef {{ place: string, hand: number | null, chance: number, mistake: boolean }} Point
 * @typedef {{ label: string, fragment?: string, text?: string, file?: string }} Offer
 * @typedef {{ label: string, command: Command, detail?: string, why?: string }} Choice
 *
 * @typedef {{ date: string, streak: string, deal: string, study: string, more: Choice[] }} Daily
 *
 * @typedef {object} Statistics
 * @property {string} news
 * @property {{ level: string, matches: number, wins: string, byChance: string }[]} levels
 * @property {{ label: string, count: number }[]} reach
 * @property {{ label: string, value: string }[]} facts
 * @property {Choice[]} recent
 * @property {Offer} offer
 */

export {};
