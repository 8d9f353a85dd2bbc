export const BASE = new URL("../..", import.meta.url).href;
export const LITE = `${BASE}lessons/lite/`;
