// The `process` that the ported modules see. Each run's own is built on it.

/** @param {(...values: unknown[]) => void} act @param {unknown[]} values */
export const nextTick = (act, ...values) => queueMicrotask(() => act(...values));
export const cwd = () => "/";
export const env = {};
export const process = { nextTick, cwd, env };
