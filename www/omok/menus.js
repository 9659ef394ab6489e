// The choices that both a set-up board and a game offer.

import { t } from "../locales/translate.js";
import { range } from "../ui/dom.js";
import { menu } from "../ui/fields.js";

const RULES = /** @type {const} */ (["standard", "freestyle", "renju", "omok", "caro"]);

/** @param {(rule: import("../pkg/star_omok.js").Rule) => unknown} choose */
export const ruleMenu = (choose) => menu(t("rule"), RULES, (rule) => t(`rule.${rule}`), choose);

/** @param {(size: number) => unknown} choose */
export const sizeMenu = (choose) =>
  menu(t("size"), range(5, 22), (size) => `${size}×${size}`, choose);
