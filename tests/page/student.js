// A visitor to a problem's page.

import { readFileSync } from "node:fs";
import { expect, test as base } from "./visitor.js";

export { expect };
export const solution = (name) => readFileSync(`tests/solutions/${name}`, "utf8");

/** Uses up the time that the search for a repair is given. */
function skipAMinute() {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 60_000;
}

export const test = base.extend({
  // The progress bar's animation, drawn in software, takes the CPU from the program.
  reducedMotion: "reduce",
  awaitsRepair: [false, { option: true }],

  async student({ page, visitor, awaitsRepair }, use) {
    /** Presses a button that starts a run, and gives all that the page then says. */
    async function run(button, program) {
      if (program) await visitor.write(program);
      await visitor.press(button);
      const [report, patience] = [page.locator(".report"), { state: "attached", timeout: 170_000 }];
      if (!awaitsRepair) {
        const repairing = page.locator(".task", { hasText: "Looking for a repair" });
        await report.or(repairing).waitFor(patience);
        if (await repairing.count()) await page.evaluate(skipAMinute);
      }
      await report.waitFor(patience);
      // A message that is squeezed to nothing still has its text.
      for (const message of await page.locator(".finding > span").all())
        expect((await message.boundingBox()).width).toBeGreaterThan(100);
      return (await page.locator("#outcome").innerText()).replace(/\s+/g, " ");
    }
    await use({
      editor: page.locator(".cm-content"),
      /** The lines that the editor marks. */
      marked: page.locator(".cm-line:has(.cm-lintRange)"),
      language: page.getByRole("combobox", { name: "Language" }).locator(":checked"),
      async open(problem, language) {
        await visitor.open(`${problem}/check`);
        if (language) await visitor.choose("Language", language);
      },
      run,
      judge: (program) => run("Judge", program),
      samples: (program) => run("Run the samples", program),
    });
  },
});
