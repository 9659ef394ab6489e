// The choices that a set-up board, a study and a new game all offer.

import { t } from "../locales/translate.js";
import { select } from "../ui/fields.js";

/** @import { Rule } from "../pkg/page_core.js" */

/** @param {{ rules: Rule[] }} choices @param {Rule} rule @param {(rule: Rule) => unknown} choose */
export const ruleSelect = ({ rules }, rule, choose) =>
  select(t("rule"), rules, rule, (name) => t(`rule.${name}`), choose);

/** @param {{ sizes: number[] }} choices @param {number} size @param {(size: number) => unknown} choose */
export const sizeSelect = ({ sizes }, size, choose) =>
  select(t("size"), sizes, size, (side) => `${side}×${side}`, choose);
