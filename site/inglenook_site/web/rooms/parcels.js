// A parcel is a backup that only a host or a deputy can open. Guests carry it to the next host.
import { fromText, fromUtf8, toText, utf8 } from "./bytes.js";
import { hostsLaneOf } from "./keys.js";
import { PARCEL } from "./limits.js";

/**
 * @param {string} secret The room's.
 * @param {object} identity The room's keys.
 */
export async function parcelsOf(secret, identity) {
  const lane = await hostsLaneOf(secret, identity);
  /** @param {object} backup */
  const sealed = async (backup) => toText(await lane.seal({}, utf8(JSON.stringify(backup))));
  return {
    /**
     * One that is too long goes without its parts, and still says who hosts.
     * @param {object} backup
     */
    async seal(backup) {
      const whole = await sealed(backup);
      return whole.length <= PARCEL ? whole : sealed({ ...backup, parts: {} });
    },

    /**
     * Resolves to the backup, or to null for anything that is not one of this room's parcels.
     * @param {unknown} parcel
     * @returns {Promise<object | null>}
     */
    async open(parcel) {
      try {
        const opened = parcel ? await lane.open(fromText(parcel), PARCEL) : null;
        return opened ? JSON.parse(fromUtf8(opened.body)) : null;
      } catch {
        return null;
      }
    },
  };
}
