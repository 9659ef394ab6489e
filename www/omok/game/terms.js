// What is chosen for a new game. The last choice is remembered.

import { pageOmokChoices } from "../../pkg/page_game.js";
import { readSetting, writeSetting } from "../../state/settings.js";
import { FROM_THE_START } from "../proofs/shipped.js";
import { emptyBoard } from "../stones.js";
import { CLOCKS } from "./clock.js";
import { SEATS, newGame } from "./game.js";
import { LEVELS } from "./opponent.js";
import { FIRST_LEVEL } from "./score.js";

/** @import { Procedure, Rule } from "../../pkg/page_game.js" */
/**
 * @typedef {object} Terms
 * @property {(typeof COMPANY)[number]} company
 * @property {import("../../pkg/star_omok.js").Level} level
 * @property {(typeof SEAT_CHOICES)[number]} seat
 * @property {Rule} rule
 * @property {number} size
 * @property {import("./clock.js").ClockName} clock
 * @property {Procedure | null} procedure
 */

export const COMPANY = /** @type {const} */ (["computer", "human", "friend", "proof"]);
export const SEAT_CHOICES = /** @type {const} */ (["first", "second", "random"]);
/** A proof allows few terms, so its own are kept apart. */
const [SETTING, PROOF_SETTING] = ["new-game", "new-proof-game"];

/** What may be chosen beside these terms. An opening rule narrows it, and so do a friend and a proof. @param {Partial<Terms>} terms */
export function choicesWith({ procedure, company, rule }) {
  if (company === "proof") {
    const rules = [...new Set(FROM_THE_START.map((proof) => proof.rule))];
    const chosen = rules.find((known) => known === rule) ?? rules[0];
    const sizes = FROM_THE_START.flatMap((proof) => (proof.rule === chosen ? proof.size : []));
    return { procedures: [null], rules, sizes, clocks: CLOCKS.slice(0, 1), seats: SEATS };
  }
  const { rules, sizes, openings } = pageOmokChoices();
  const opening = openings.find((known) => known.procedure === procedure);
  return {
    procedures: [null, ...openings.map((known) => known.procedure)],
    rules: opening?.rules ?? rules,
    sizes: opening ? [opening.size] : sizes,
    clocks: company === "friend" ? CLOCKS.slice(0, 1) : CLOCKS,
    seats: SEAT_CHOICES,
  };
}

/** The usual choice stands in for each that is missing or not allowed. @param {Partial<Terms>} wished @returns {Terms} */
export function allowedTerms(wished) {
  const { procedures, rules, sizes, clocks, seats } = choicesWith(wished);
  /** @template T @param {readonly T[]} choices @param {unknown} value @param {T} usual */
  const among = (choices, value, usual) => choices.find((choice) => choice === value) ?? usual;
  return {
    company: among(COMPANY, wished.company, "computer"),
    level: among(LEVELS, wished.level, FIRST_LEVEL),
    seat: among(seats, wished.seat, "first"),
    rule: among(rules, wished.rule, among(rules, "renju", rules[0])),
    size: among(sizes, wished.size, 15),
    clock: among(clocks, wished.clock, "none"),
    procedure: among(procedures, wished.procedure, null),
  };
}

/** @param {Terms["company"]} company */
export const lastTerms = (company = Object(readSetting(SETTING)).company) =>
  allowedTerms({ ...Object(readSetting(company === "proof" ? PROOF_SETTING : SETTING)), company });

/** @param {Partial<Terms>} terms */
export function rememberTerms(terms) {
  const isProof = terms.company === "proof";
  if (isProof) writeSetting(PROOF_SETTING, terms);
  writeSetting(SETTING, {
    ...Object(readSetting(SETTING)),
    ...(isProof ? { company: "proof" } : terms),
  });
}

/** @param {Terms} terms */
export const gameOn = ({ company, level, seat, rule, size, clock, procedure }) =>
  newGame({
    log: { board: emptyBoard(size), turn: 1, rule, procedure, actions: [], forfeit: null },
    opponent: company === "computer" ? level : company,
    seat: seat === "random" ? SEATS[Math.floor(2 * Math.random())] : seat,
    clock,
  });
