// A room's link as a QR code.
import { base, site } from "../site.js";

/**
 * The dark squares, as an SVG path.
 * @param {string} text
 */
export async function drawCode(text) {
  const { encode } = await import(base + site.rooms.qr);
  /** @type {{ data: boolean[][], size: number }} */
  const { data, size } = encode(text, { border: 4, boostEcc: true });
  const bars = data.flatMap((row, y) => {
    const runs = [...row.map(Number).join("").matchAll(/1+/g)];
    return runs.map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}`);
  });
  return { size, path: bars.join("") };
}
