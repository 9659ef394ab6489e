import { t } from "../locales/translate.js";
import { pageGallery, pageWriteLink } from "../pkg/star_omok.js";
import { picture } from "../ui/canvas.js";
import { h } from "../ui/dom.js";
import { lead } from "../ui/layout.js";
import { starPainter } from "./draw.js";

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ signal }) {
  const stars = pageGallery();
  const items = stars.map((star, index) => {
    const { canvas, draw } = picture(signal, star.cells.join(", "));
    // Painting all at once would stall a phone, so each waits until it is nearly in view.
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        draw(starPainter({ star, given: star.cells.map(() => null), bare: true }));
      },
      { rootMargin: "200px" },
    );
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    return h(
      "li",
      {},
      h(
        "a",
        { href: `#/star/solve/${pageWriteLink({ star })}` },
        canvas,
        t("gallery.number", { number: index + 1 }),
      ),
    );
  });
  return h(
    "div",
    {},
    lead(t("gallery.lead", { count: stars.length })),
    h("ol", { class: "gallery" }, items),
  );
}
