// Coloured discs on empty points: the engine's moves, and the defences to a threat.

import { circle, write } from "../ui/pen.js";

/** @typedef {{ point: import("../pkg/page_core.js").Point, text: string, tone: keyof typeof FILLS }} Badge */

const FILLS = { best: "#0b4f9e", other: "#566579", good: "#17703b", bad: "#b3202a" };

/** @type {import("./draw.js").Layer} */
export function badges({ context, spotOf, radius, gap }, scene) {
  for (const { point, text, tone } of scene.badges ?? []) {
    circle(context, spotOf(point), radius, {
      fill: FILLS[tone],
      stroke: "#fff",
      width: gap * 0.05,
    });
    write(context, spotOf(point), text, gap * (text.length > 2 ? 0.4 : 0.52), "#fff", 700);
  }
}
