// Strokes in a square of side 24.

export const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3",
  link: "M9 15l6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  clear: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14",
  examples: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  open: "M3 19V5h6l2 3h10v11z",
  paste: "M9 5H6v15h12V5h-3M9 3h6v4H9z",
  save: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  promote: "M5 4h14M12 20V9m-5 5 5-5 5 5",
  mark: "m12 5 8 14H4z",
  more: "M5 12h.5M11.8 12h.5m6.2 0h.5",
  close: "m6 6 12 12M18 6 6 18",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  first: "M6 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};
