// The check of the visitor's own library of wins, from the node on show.

import { t } from "../../locales/translate.js";
import { redraw } from "../../state/redraw.js";
import { Task } from "../../state/task.js";
import { button, h, row } from "../../ui/dom.js";
import { taskBar } from "../../ui/layout.js";
import { ownWorkers } from "../../worker/client.js";
import { colorName, moveName } from "../stones.js";
import { playFromTheStart } from "../study/state.js";
import { pathOf, variationOf } from "../study/study.js";

/** @import { Color, Move } from "../../pkg/page_core.js" */
/** @import { Verification } from "../../pkg/star_omok.js" */
/** @import { StudyStore } from "../study/state.js" */
/** @import { Study } from "../study/study.js" */

const [MOST_LISTED, MOST_AFTER_A_MOVE] = [20, 4];
const task = new Task();
/** @type {{ study: Study, winner: Color, found: Verification } | null} */
let checked = null;

/** @param {Study} study @param {Color} winner */
function check(study, winner) {
  checked = null;
  task.run(
    () => t("proofs.checking", { round: 1 }),
    async (signal, report) => {
      const ask = ownWorkers(signal, { keepsState: true });
      const sgf = new TextDecoder().decode(study.tree.write("sgf").bytes);
      const { rule } = variationOf(study);
      await ask("pageBeginLibraryCheck", sgf, { path: pathOf(study), rule, winner });
      for (let slice; (slice = await ask("pageCheckLibrary")); redraw()) {
        const { round, share, found } = slice;
        checked = { study, winner, found };
        report(share, () => t("proofs.checking", { round }));
      }
    },
  );
}

/** @param {StudyStore} store @param {NonNullable<typeof checked>} result */
function findings(store, { study, winner, found }) {
  const { status, holes, failing, unsettled } = found;
  const fails = new Set(failing.map(String));
  /** @param {Move[]} moves @param {"fails" | "uncovered" | "unsettled"} kind */
  function item(moves, kind) {
    const line = moves.map(moveName).join(" ") || t("proofs.theStart");
    const go = () => (
      playFromTheStart(store, [...variationOf(study).moves, ...moves]),
      scrollTo(0, 0)
    );
    const label = [h("span", {}, line), " ", h("b", {}, t(`proofs.${kind}`))];
    return h("li", {}, button(label, go, { class: "quiet" }));
  }
  // One quiet move may leave two hundred replies open, which must not hide the other moves' holes.
  const before = (/** @type {Move[] | undefined} */ moves) => moves && String(moves.slice(0, -1));
  const ranked = holes
    .filter((moves, at) => before(moves) !== before(holes[at - MOST_AFTER_A_MOVE]))
    .sort((a, b) => a.length - b.length);
  const listed = [
    ...failing.map((moves) => () => item(moves, "fails")),
    ...ranked
      .filter((moves) => !fails.has(String(moves)))
      .map((moves) => () => item(moves, "uncovered")),
    ...unsettled.map((moves) => () => item(moves, "unsettled")),
  ];
  const unlisted = holes.length + unsettled.length - Math.min(listed.length, MOST_LISTED);
  const isOutdated = !store.state.work.tree.isSameVersion(study.tree);
  const values = {
    color: colorName(winner),
    number: variationOf(study).moves.length,
    count: holes.length,
  };
  return [
    (!task.isRunning || status === "holes") &&
      h(
        "p",
        { id: "library-check", role: "status" },
        t(`proofs.library.${status}`, values),
        isOutdated && ` ${t("proofs.outdated")}`,
      ),
    h(
      "ul",
      { class: "proof-list" },
      listed.slice(0, MOST_LISTED).map((make) => make()),
    ),
    unlisted > 0 && h("p", { class: "fine" }, t("proofs.more", { count: unlisted })),
  ];
}

/** @param {StudyStore} store */
export function libraryCheck(store) {
  const { work } = store.state;
  const start = (/** @type {Color} */ color) =>
    button(t("proofs.check", { color: colorName(color) }), () => check(work, color), {
      enabled: !task.isRunning && !work.awaited,
    });
  const isOfThisFile = checked?.study.source?.id === work.source?.id;
  return [
    h("p", { class: "fine" }, t("proofs.checkHow")),
    row(start(1), start(2)),
    taskBar(task),
    checked && isOfThisFile && findings(store, checked),
  ];
}
