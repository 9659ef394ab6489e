import init from "../www/pkg/star_omok.js";

await init();

export * from "./contract.js";
