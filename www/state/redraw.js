// Every change of state ends here, and the page is then drawn again from the state alone.

let draw = () => {};
let isDue = false;

/** @param {() => void} drawPage */
export const drawWith = (drawPage) => void (draw = drawPage);

/** Changes that are made together are drawn once. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}
