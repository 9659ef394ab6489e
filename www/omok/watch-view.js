import { t } from "../locales/translate.js";
import { judgeOmok, pageScan } from "../pkg/star_omok.js";
import { Work } from "../state/work.js";
import { picture } from "../ui/canvas.js";
import { h, row } from "../ui/dom.js";
import { card, layout, lead, verdict } from "../ui/layout.js";
import { player } from "../ui/player.js";
import { boardPainter } from "./draw.js";
import { POSITION, exampleMenu } from "./position.js";
import { coordinates } from "./stones.js";

/** @import { Look } from "../pkg/star_omok.js" */

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ signal }) {
  const { canvas, draw } = picture(signal, t("watch.board"));
  const status = verdict();
  let { board } = Work.open(POSITION).state;
  /** @type {Look[]} */
  let looks = [];

  const film = player(signal, [1, 3, 10, 40, 200], (step, isPlaying) => {
    // Several sentences a second would drown a screen reader.
    status.element.ariaLive = isPlaying ? "off" : "polite";
    const look = looks[step - 1];
    if (!look) {
      draw(boardPainter({ board, judgeCoordinates: true }));
      return status.show(t(looks.length ? "watch.start" : "judge.none"));
    }
    const { stone, direction, count, finding } = look;
    const sameRun = looks
      .slice(Math.max(0, step - 6), step)
      .filter((other) => other.stone === stone && other.direction === direction);
    const counted = [stone, ...sameRun.slice(1, count).map((other) => other.at ?? stone)];
    const ending = finding === "five" ? { judgement: judgeOmok(board) } : { through: counted };
    draw(
      boardPainter({
        board,
        judgeCoordinates: true,
        numbered: counted,
        last: stone,
        ringed: look.at,
        ...ending,
      }),
    );
    const { col, row: up } = coordinates(stone);
    const text = t("scan.from", {
      row: board.size - up,
      col: col + 1,
      direction: t(`scan.${direction}`),
      finding: t(`scan.${finding}`, { count }),
    });
    status.show(
      step === looks.length && finding !== "five" ? `${text} ${t("judge.none")}` : text,
      finding === "five" ? "good" : "plain",
    );
  });

  function load() {
    looks = pageScan(board);
    film.load(looks.length);
  }
  load();

  const examples = exampleMenu((example) => {
    board = example.board;
    load();
  });
  const paragraphs = /** @type {const} */ (["scan.about", "scan.aboutBack", "scan.aboutPast"]);
  return layout(
    [canvas, status.element],
    [
      film.element,
      row(film.speedMenu, examples),
      lead(t("scan.lead")),
      card(
        t("scan.title"),
        paragraphs.map((key) => h("p", {}, t(key))),
      ),
    ],
  );
}
