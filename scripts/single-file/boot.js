import { start } from "../../www/app/main.js";

if (!document.getElementById("too-old")?.offsetHeight)
  start().catch(() => document.getElementById("failed")?.removeAttribute("hidden"));
