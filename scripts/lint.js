import { MODULES, buildModules } from "./lib/module.js";
import { output, run } from "./lib/shell.js";
import { TARGET } from "./lib/toolchain.js";

// The page is checked against the module's types.
await buildModules({ quick: process.argv.includes("--quick") });
(await import("./lib/locales.js")).buildLocales();
await (await import("./lib/preact.js")).buildPreact();
if (
  output("cargo", "clippy", "--version") === null ||
  output("cargo", "fmt", "--version") === null
) {
  run("rustup", "component", "add", "clippy", "rustfmt");
}
for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
  run("cargo", "fmt", "--check", "--manifest-path", manifest);
  run(
    "cargo",
    "clippy",
    "--all-targets",
    "--manifest-path",
    manifest,
    "--target-dir",
    "target",
    "--",
    "-D",
    "warnings",
  );
}
run("cargo", "clippy", "--all-targets", "--target", TARGET, "--", "-D", "warnings");
const alone = MODULES.map(({ features }) => [`--target=${TARGET}`, `--features=${features}`]);
for (const options of [[], ...alone])
  run("cargo", "clippy", "--no-default-features", ...options, "--", "-D", "warnings");
run("cargo", "fmt", "--check", "--manifest-path", "scripts/tools/Cargo.toml");
run("prettier", "--check", "--log-level", "warn", ".");
run("eslint", "--max-warnings", "0");
for (const project of ["tsconfig.json", "scripts/tsconfig.workers.json", "www/check/sandbox"])
  run("tsc", "--project", project);
