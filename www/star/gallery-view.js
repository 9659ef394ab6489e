import { addressOf } from "../app/address.js";
import { t } from "../locales/translate.js";
import { pageGallery, pageStarLink } from "../pkg/page_star.js";
import { Picture } from "../ui/canvas.js";
import { h, useEffect, useRef, useState } from "../ui/dom.js";
import { lead } from "../ui/layout.js";
import { starPainter } from "./draw.js";

/** Painting all at once would stall a phone, so each waits until it is nearly in view. @param {{ star: import("../pkg/page_star.js").StarCells, number: number }} props */
function Exhibit({ star, number }) {
  const item = useRef(/** @type {Element | null} */ (null));
  const [{ painter }, setPicture] = useState(
    /** @type {{ painter: import("../ui/canvas.js").Painter | null }} */ ({ painter: null }),
  );
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        setPicture({
          painter: starPainter({ star, given: star.cells.map(() => null), bare: true }),
        });
      },
      { rootMargin: "200px" },
    );
    if (item.current) observer.observe(item.current);
    return () => observer.disconnect();
  }, []);
  return h(
    "li",
    { ref: item },
    h(
      "a",
      { href: addressOf("star/solve", pageStarLink(star)), class: "sky" },
      h(Picture, { painter, label: star.cells.join(", ") }),
      t("gallery.number", { number }),
    ),
  );
}

/** @returns {import("../app/routes.js").View} */
export function open() {
  const stars = pageGallery();
  const draw = () => [
    lead(t("gallery.lead", { count: stars.length })),
    h(
      "ol",
      { class: "gallery" },
      stars.map((star, index) => h(Exhibit, { star, number: index + 1 })),
    ),
  ];
  return { draw, keepsScroll: true };
}
