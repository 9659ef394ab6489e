import { t } from "../locales/translate.js";
import { judgeOmok } from "../pkg/star_omok.js";
import { setting } from "../state/storage.js";
import { Work } from "../state/work.js";
import { button, enable, h, row } from "../ui/dom.js";
import { menu, settingSwitch } from "../ui/fields.js";
import { card, layout, verdict } from "../ui/layout.js";
import { stepper } from "../ui/player.js";
import { taskBar } from "../ui/task.js";
import { visitBanner, workBar } from "../ui/work-bar.js";
import { ask } from "../worker/client.js";
import { OPPONENTS, TABLE, sentence, standing } from "./game.js";
import { boardInput } from "./input.js";
import { ruleMenu, sizeMenu } from "./menus.js";
import { proofExplorer } from "./proof.js";
import { recordCard } from "./record.js";
import { reviewer } from "./review.js";
import { boardAfter, colorName, colorOfMove, stoneAt, suspectsOn } from "./stones.js";

/** @import { Level, Point } from "../pkg/star_omok.js" */
/** @import { Table } from "./game.js" */

const THINKING_MS = 1000;
const MAX_MOVES = 1000;
const showNumbers = setting("move-numbers", [true, false], true);

/** @param {Table} table @param {Point} point @returns {Table} */
const withMove = (table, point) => ({
  ...table,
  game: { ...table.game, moves: [...table.game.moves.slice(0, table.shown), point] },
  shown: table.shown + 1,
  draft: null,
});

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ code, signal }) {
  const work = Work.open(TABLE, code);
  const board = () => boardAfter(work.state.game, work.state.shown);
  const mayMove = () => {
    const { isOver, isComputersTurn } = standing(work.state);
    return !isOver && !isComputersTurn && work.state.shown < MAX_MOVES;
  };
  /** @param {Point} point */
  const play = (point) =>
    mayMove() && !stoneAt(board(), point) && work.set(withMove(work.state, point));
  /** @param {Partial<Table["game"]>} changes */
  const newGame = (changes = {}) =>
    work.set({
      ...work.state,
      game: { ...work.state.game, moves: [], ...changes },
      shown: 0,
      draft: null,
    });

  const input = boardInput(signal, { play: (point) => proof.defend(point) || play(point) });
  const status = verdict();
  // If the computer is stopped in mid-thought, the visitor takes over its stones.
  const task = taskBar(signal, () =>
    standing(work.state).isComputersTurn
      ? work.amend({ ...work.state, opponent: "human" })
      : proof.close(),
  );
  const proof = proofExplorer({ input, status, task, closed: refresh });
  const steps = stepper(t("play.slider"), (shown) => work.amend({ ...work.state, shown }));
  const review = reviewer(signal, work, (moves, line) => {
    work.amend({ ...work.state, shown: moves });
    proof.open(board(), work.state.game.rule, colorOfMove(moves), line);
  });
  const opponents = menu(
    t("play.opponent"),
    OPPONENTS,
    (name) => t(`play.${name}`),
    (opponent) => work.amend({ ...work.state, opponent }),
  );
  const sides = menu(t("play.side"), /** @type {const} */ ([1, 2]), colorName, (side) =>
    work.amend({ ...work.state, side }),
  );
  const rules = ruleMenu((rule) =>
    work.set({ ...work.state, game: { ...work.state.game, rule }, draft: null }),
  );
  const sizes = sizeMenu((size) => newGame({ size }));
  const ruleText = h("p", { class: "lead" });
  const hintButton = button(t("hint"), () => think("hard", showHint));
  const passButton = button(t("play.pass"), () => play("pass"));
  const proveButton = button(t("proof.find"), () =>
    proof.find(board(), work.state.game.rule, colorOfMove(work.state.shown)),
  );

  /** @param {Level} level @param {(point: Point) => void} use */
  function think(level, use) {
    const options = {
      color: colorOfMove(work.state.shown),
      rule: work.state.game.rule,
      level,
      timeLimitMs: THINKING_MS,
      seed: Date.now(),
    };
    task.run(
      t("play.thinking"),
      async (stop) => use((await ask(stop, "chooseMove", board(), options)).point ?? "pass"),
      THINKING_MS,
    );
  }

  /** @param {Point} point */
  function showHint(point) {
    proof.close();
    draw(point === "pass" ? null : point);
    status.show(t("play.hint", { point: point === "pass" ? t("play.pass") : point }));
  }

  /** @param {Point | null} ringed */
  function draw(ringed = null) {
    const { game, shown } = work.state;
    const [{ isOver, turn, ruling }, { rule }] = [standing(work.state), game];
    // A foul that ended the game is drawn on the board as it was before.
    const fouled = isOver && ruling.foul && ruling.move ? ruling.move - 1 : null;
    const suspects = suspectsOn(boardAfter(game, fouled ?? shown), {
      rule,
      color: rule === "renju" ? 1 : colorOfMove(fouled ?? shown),
    });
    const foul =
      fouled === null ? undefined : suspects.find(({ point }) => point === game.moves[fouled]);
    const numbered = showNumbers.get() ? game.moves.slice(0, shown) : [];
    const marks = isOver ? { explained: foul } : { suspects, ringed };
    input.show(
      {
        board: board(),
        judgement: judgeOmok(board(), { rule }),
        numbered,
        last: game.moves[shown - 1],
        ...marks,
      },
      mayMove() ? turn : 0,
    );
  }

  function refresh() {
    const { game, shown, opponent, side } = work.state;
    const { isOver, isComputersTurn } = standing(work.state);
    draw();
    status.show(sentence(work.state), isOver ? "good" : "plain");
    steps.show(shown, game.moves.length);
    opponents.show(opponent);
    sides.show(side);
    sides.element.hidden = opponent === "human";
    rules.show(game.rule);
    sizes.show(game.size);
    ruleText.textContent = t(`rule.about.${game.rule}`);
    const isOpen = mayMove();
    for (const control of [hintButton, passButton, proveButton]) enable(control, isOpen);
    // Its move joins the visitor's, so that one undo takes back both.
    if (isComputersTurn && opponent !== "human")
      think(opponent, (point) => work.amend(withMove(work.state, point)));
  }
  work.follow(signal, proof.close);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { shown } = work.state;
    const to = /** @type {Record<string, number>} */ ({
      ArrowLeft: shown - 1,
      PageUp: shown - 1,
      ArrowRight: shown + 1,
      PageDown: shown + 1,
      Home: 0,
      End: Infinity,
    })[event.key];
    const usesKeys =
      event.target instanceof Element && event.target.matches("textarea, select, [type=range]");
    if (to === undefined || event.defaultPrevented || event.altKey || event.metaKey || usesKeys)
      return;
    event.preventDefault();
    steps.move(to);
  }
  addEventListener("keydown", onKey, { signal });

  steps.element.append(review.marks);
  return layout(
    [input.canvas, status.element, input.remark, task.element],
    [
      visitBanner(work),
      proof.element,
      steps.element,
      workBar(work, signal, passButton),
      card(
        t("play.game"),
        row(opponents.element, sides.element),
        row(rules.element, sizes.element),
        ruleText,
        row(
          button(t("play.new"), newGame, { class: "primary" }),
          settingSwitch(t("play.numbers"), showNumbers, proof.close),
        ),
      ),
      card(t("play.analysis"), row(hintButton, proveButton, review.button), review.element),
      recordCard(signal, work, input.pngButton),
    ],
  );
}
