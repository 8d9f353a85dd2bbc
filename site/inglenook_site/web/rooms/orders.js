// Carries out what page/rooms/ asks. One room at a time is live, known to Python by its token.
import { Hosting } from "./hosting.js";
import { visiting } from "./joining.js";

let hosting;

export async function obey({ token, order, ...details }) {
  if (order === "host") hosting = new Hosting(token);
  const room = [hosting, visiting].find((each) => each?.token === token);
  await room?.[order](details);
}
