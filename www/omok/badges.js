// Tiles on empty points: the engine's moves, and the defences to a threat.

import { finish, write } from "../ui/pen.js";

/** @typedef {{ point: import("../pkg/page_core.js").Point, text: string, tone: keyof typeof INKS }} Badge */

const INKS = { best: "#0b4f9e", other: "#46536a", good: "#17703b", bad: "#b3202a" };

/** @type {import("./draw.js").Layer} */
export function badges({ context, spotOf, radius, gap }, scene) {
  for (const { point, text, tone } of scene.badges ?? []) {
    const [spot, ink, isFilled] = [spotOf(point), INKS[tone], tone !== "other"];
    const reach = radius * 0.92;
    // Square, so that none is taken for a numbered stone.
    context.beginPath();
    context.roundRect(spot.x - reach, spot.y - reach, 2 * reach, 2 * reach, gap * 0.14);
    finish(context, { fill: isFilled ? ink : "#d5e4f7", stroke: ink, width: gap * 0.04 });
    write(context, spot, text, gap * (text.length > 2 ? 0.38 : 0.48), isFilled ? "#fff" : ink, 700);
  }
}
