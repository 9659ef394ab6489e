// A picture of a board, wherever it arrives. The scanner's dialog is fetched with the first one,
// and stands in for the view until the board is opened there.

import { loadAreas, say, t } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { tool } from "../ui/dom.js";
import { pickFile } from "../ui/files.js";
import { loadModule } from "../worker/modules.js";
import { loadStyle } from "./assets.js";
import { language } from "./settings.js";

/** @type {{ scanner: typeof import("../omok/scan/view.js"), address: string } | undefined} */
let asked;

/** @param {Blob} file */
export const isPicture = (file) => file.type.startsWith("image/");

/** For the view at the present address. @param {Blob} file */
export async function readPicture(file) {
  const address = location.hash;
  try {
    const [scanner] = await Promise.all([
      import("../omok/scan/view.js"),
      loadModule("page_core"),
      loadAreas(language.get(), ["omok", "scan"]),
      loadStyle("omok/scan/style.css"),
    ]);
    asked = { scanner, address };
    scanner.openPicture(file);
  } catch (error) {
    notify(() => say(error));
  }
}

export const pictureTool = () =>
  tool("picture", t("file.picture"), () => pickFile(readPicture, "image/*"));

/** The dialog if this view has asked for it, and else the view. @param {import("./routes.js").View} view */
export const withScanner = (view) =>
  (asked?.address === location.hash && asked.scanner.dialogFor(view)) || view;
