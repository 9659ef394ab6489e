// The few strokes that both pictures are made of.

/** @typedef {{ x: number, y: number }} Spot */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{ fill?: string | CanvasGradient, stroke?: string, width?: number, dash?: number[] }} style
 */
export function finish(context, { fill, stroke, width = 1, dash = [] }) {
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    Object.assign(context, { strokeStyle: stroke, lineWidth: width });
    context.setLineDash(dash);
    context.stroke();
  }
}

/** @typedef {Parameters<typeof finish>[1]} Style */

/** @param {CanvasRenderingContext2D} context @param {Spot} centre @param {number} radius @param {Style} style */
export function circle(context, { x, y }, radius, style) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  finish(context, style);
}

/** @param {CanvasRenderingContext2D} context @param {Spot} centre @param {number} reach @param {Style} style */
export function square(context, { x, y }, reach, style) {
  context.beginPath();
  context.rect(x - reach, y - reach, 2 * reach, 2 * reach);
  finish(context, style);
}

/** @param {CanvasRenderingContext2D} context @param {Spot[]} spots @param {Style} style */
export function path(context, spots, style) {
  context.beginPath();
  for (const { x, y } of spots) context.lineTo(x, y);
  finish(context, style);
}

/** @param {CanvasRenderingContext2D} context @param {Spot} centre @param {number} reach @param {Style} style */
export function cross(context, { x, y }, reach, style) {
  for (const slope of [reach, -reach]) {
    path(
      context,
      [
        { x: x - reach, y: y - slope },
        { x: x + reach, y: y + slope },
      ],
      style,
    );
  }
}

/** @param {number} size @param {number} weight */
const font = (size, weight = 600) => `${weight} ${size}px system-ui, sans-serif`;

/** @param {CanvasRenderingContext2D} context @param {Spot} centre @param {string} text @param {number} size @param {string} color */
export function write(context, { x, y }, text, size, color, weight = 600) {
  Object.assign(context, { font: font(size, weight), fillStyle: color });
  context.fillText(text, x, y + size * 0.05);
}
