import { t } from "../locales/translate.js";
import { judgeOmok, pageScan } from "../pkg/page_core.js";
import { openStore } from "../state/stores.js";
import { Playback } from "../state/playback.js";
import { Picture } from "../ui/canvas.js";
import { h } from "../ui/dom.js";
import { fold, layout, lead, tools, verdict } from "../ui/layout.js";
import { playbackControls, speedSelect } from "../ui/stepper.js";
import { boardPainter } from "./draw.js";
import { EXAMPLES, exampleMenu, isExample } from "./examples.js";
import { LAYOUT } from "./judge/state.js";
import { coordinates } from "./stones.js";

/** @import { Look } from "../pkg/page_core.js" */
/** @import { Example } from "./examples.js" */

const PARAGRAPHS = /** @type {const} */ (["scan.about", "scan.aboutBack", "scan.aboutPast"]);

const playback = new Playback([1, 3, 10, 40, 200]);
/** `own` is what stood in Judge when this view last looked. @type {{ watched: Example, looks: Look[], own: Example | null }} */
let state = { watched: EXAMPLES.rising, looks: [], own: null };

/** @param {Example} watched */
function watch(watched, own = state.own) {
  state = { watched, looks: pageScan(watched.board, { rule: watched.rule }), own };
  playback.load(state.looks.length);
}

/** @param {Look | undefined} look @returns {import("./draw.js").Scene} */
function sceneOf(look) {
  const { board, rule } = state.watched;
  if (!look) return { board, judgeCoordinates: true };
  const { stone, counted, at, finding } = look;
  const ending =
    finding === "five" ? { judgement: judgeOmok(board, { rule }) } : { through: counted };
  return { board, judgeCoordinates: true, numbered: counted, last: stone, ringed: at, ...ending };
}

/** @param {Look | undefined} look @returns {import("../ui/layout.js").Sentence} */
function sentence(look) {
  if (!look) return { text: t(playback.length ? "watch.start" : "judge.none") };
  const { col, row } = coordinates(look.stone);
  const text = t("scan.from", {
    row: state.watched.board.size - row,
    col: col + 1,
    direction: t(`scan.${look.direction}`),
    finding: t(`scan.${look.finding}`, { count: look.counted.length }),
  });
  if (look.finding === "five") return { text, tone: "good" };
  // Several sentences a second would drown a screen reader.
  return {
    text: playback.step === playback.length ? `${text} ${t("judge.none")}` : text,
    isQuiet: playback.isPlaying,
  };
}

function draw() {
  const { watched, looks, own } = state;
  const look = looks[playback.step - 1];
  const source = watched === own && !isExample(watched.board) ? "scan.ownBoard" : "watch.example";
  return layout({
    hero: h(Picture, { painter: boardPainter(sceneOf(look)), label: t("watch.board") }),
    panel: [
      verdict(sentence(look)),
      playbackControls(playback),
      tools(speedSelect(playback), exampleMenu(watch)),
      lead(`${t(source)} ${t("scan.lead", { rule: t(`rule.${watched.rule}`) })}`),
      fold(t("scan.title"), () => PARAGRAPHS.map((key) => h("p", {}, t(key))), true),
    ],
  });
}

/** @returns {import("../app/routes.js").View} */
export function open() {
  const own = openStore(LAYOUT).state.work;
  if (own !== state.own) watch(own, own);
  return { draw, leave: () => playback.pauseAt() };
}
