import { start } from "../../www/app/main.js";

start().catch(() => document.getElementById("failed")?.removeAttribute("hidden"));
