// The choices that both a set-up board and a game offer.

import { t } from "../locales/translate.js";
import { pageOmokChoices } from "../pkg/page_core.js";
import { select } from "../ui/fields.js";

/** @import { Rule } from "../pkg/page_core.js" */

/** @param {Rule} rule @param {(rule: Rule) => unknown} choose */
export const ruleSelect = (rule, choose) =>
  select(t("rule"), pageOmokChoices().rules, rule, (name) => t(`rule.${name}`), choose);

/** @param {number} size @param {(size: number) => unknown} choose */
export const sizeSelect = (size, choose) =>
  select(t("size"), pageOmokChoices().sizes, size, (side) => `${side}×${side}`, choose);
