// What the bar says while a check runs.

import { say, t } from "../locales/translate.js";

/** @param {import("../state/task.js").Report} report @returns {import("./runner.js").Report} */
export function reporter(report) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  return {
    downloading: (received, total) =>
      report(received / total, () =>
        t("check.downloading", { received: megabytes(received), total: megabytes(total) }),
      ),
    starting: () => report(null, () => t("check.starting")),
    compiling: () => report(null, () => t("check.compiling")),
    running: ({ phase, label, passed, total }) =>
      report(phase === "testing" ? passed / total : null, () =>
        phase === "testing" ? `${say(label)} ${passed}/${total}` : say(label),
      ),
  };
}
