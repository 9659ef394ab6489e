// Describing elements, which Preact then brings the page in line with. Children are such
// descriptions or plain text, so a user's text can never become markup.

import { h as describe } from "../lib/preact.js";
import { ICONS } from "./icons.js";

export { render, useEffect, useLayoutEffect, useRef, useState } from "../lib/preact.js";

/** @typedef {import("preact").ComponentChildren} Child */
/** @typedef {Record<string, unknown>} Attributes */

/**
 * An element by its tag, or a component with its properties.
 * @type {{
 *   (tag: string, attributes: Attributes, ...children: Child[]): Child;
 *   <Props>(component: (props: Props) => Child, props: NoInfer<Props> & { key?: unknown }): Child;
 * }}
 */
export const h = /** @type {never} */ (describe);

/**
 * A real element, for the few that stand outside the page.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  return made;
}

/** A button that keeps the focus when it is switched off. @param {Child} label @param {() => unknown} act @param {Attributes & { enabled?: boolean }} attributes */
export const button = (label, act, { enabled = true, ...attributes } = {}) =>
  h(
    "button",
    { type: "button", "aria-disabled": !enabled, onClick: () => enabled && act(), ...attributes },
    label,
  );

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** @param {Icon} name @param {string} label @param {() => unknown} act @param {Parameters<typeof button>[2]} attributes */
export const iconButton = (name, label, act, attributes = {}) =>
  button(icon(name), act, { class: "icon", "aria-label": label, title: label, ...attributes });

/** A small picture with its word, for a row of tools. @param {Icon} name @param {string} label @param {() => unknown} act @param {Parameters<typeof button>[2]} attributes */
export const tool = (name, label, act, attributes = {}) =>
  button([icon(name), label], act, { class: "tool", ...attributes });

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {number} from @param {number} to */
export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
