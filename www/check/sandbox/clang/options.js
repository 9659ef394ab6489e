// How clang is run. The build makes the precompiled header with the same options, as it must.

const SANITIZERS = [
  "-fsanitize=array-bounds,return,integer-divide-by-zero,null",
  "-fsanitize-recover=array-bounds",
  "-fsanitize-ignorelist=unsanitized.txt",
];

/** @param {"c" | "cpp"} language */
export const compileOptions = (language) => [
  language === "c" ? "clang" : "clang++",
  ...["-O2", "-I.", "-gline-tables-only", "-DONLINE_JUDGE", "-DBOJ", "-ferror-limit=200"],
  // Otherwise the optimiser deletes an endless loop.
  ...["-fno-finite-loops", "-Wuninitialized", "-Wmisleading-indentation"],
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL", "-D_WASI_EMULATED_MMAN"],
  // The driver knows of no sanitizers for this target, but the compiler behind it does.
  ...[...SANITIZERS, "-fno-pch-timestamp"].flatMap((option) => ["-Xclang", option]),
  // The rest lets pass what GCC, the judges' compiler, only warns of.
  ...(language === "c"
    ? [
        ...["-std=gnu11", "-Wno-int-conversion", "-Wno-implicit-int", "-Wno-return-mismatch"],
        ...["-Wno-error=implicit-function-declaration", "-Wno-incompatible-pointer-types"],
        "-Wno-incompatible-function-pointer-types",
      ]
    : [
        ...["-std=gnu++20", "-fignore-exceptions", "-Wno-c++11-narrowing", "-Wno-register"],
        ...["-Wno-reserved-user-defined-literal", "-Wno-error=parentheses"],
        "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
      ]),
];

/** The precompiled header serves these builds too, though it was made with other options. */
const ANY_HEADER = ["-Xclang", "-fno-validate-pch"];

/** A program with probes is compiled once and run briefly. */
export const QUICK_OPTIONS = ["-O0", "-g0", ...ANY_HEADER];

/** As Emscripten does it, with the unwinding left to `exceptions.js`. @param {string[]} options */
export const catching = (options) => [
  ...options.filter((option) => option !== "-fignore-exceptions"),
  ...["-fexceptions", "-mllvm", "-enable-emscripten-cxx-exceptions", ...ANY_HEADER],
];

/** The stack lies below everything else, so that running off its end is a trap. */
export const LINK_OPTIONS = [
  "-Wl,--stack-first,-z,stack-size=16777216,--import-undefined",
  "-Wl,--export-table,--export=__stack_pointer,--export=malloc",
  "-Wl,--wrap=sbrk,--wrap=_ZNSt3__222__libcpp_verbose_abortEPKcz",
  ...["-lwasi-emulated-process-clocks", "-lwasi-emulated-signal", "-lwasi-emulated-mman"],
];

/** What lies beside the program when clang runs. */
export const OUR_FILES = {
  // What `<iostream>` brings with it under GCC. It is precompiled.
  "common.h": ["iostream", "string", "cstdio", "cstdlib", "cctype"]
    .map((header) => `#include <${header}>\n`)
    .join(""),
  "unsanitized.txt": "src:/usr/*\n",
  // libc++ reports a container's misuse and goes on, as the judge's unchecked library goes on.
  __assertion_handler: `#pragma once
#include <__config>
#include <__verbose_abort>
extern "C" void __judge_assertion(const char*) noexcept;
#define _LIBCPP_ASSERTION_HANDLER(message) __judge_assertion(message)
`,
};
