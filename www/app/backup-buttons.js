// Saving all work to a file and restoring it, and the warning that offers to when storage refuses.

import { say, t } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { isSavingRefused } from "../state/outbox.js";
import { button, h } from "../ui/dom.js";
import { pickFile } from "../ui/files.js";

/** @param {(backup: typeof import("../state/backup.js")) => Promise<unknown>} use */
const withBackup = (use) =>
  import("../state/backup.js").then(use).catch((error) => notify(() => say(error)));

const saveButton = () =>
  button(t("backup.save"), () => withBackup((backup) => backup.saveBackup()));

export const backupButtons = () =>
  h(
    "div",
    { class: "row backup" },
    saveButton(),
    button(t("backup.restore"), () =>
      pickFile((file) => withBackup((backup) => backup.restoreBackup(file))),
    ),
  );

/** It stays for as long as it is true, where it covers nothing. */
export const unsavedWarning = () =>
  isSavingRefused() &&
  h(
    "div",
    { class: "banner unsaved", role: "alert" },
    h("p", {}, t("storage.unavailable")),
    saveButton(),
  );
