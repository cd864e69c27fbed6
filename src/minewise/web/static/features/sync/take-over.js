// Offers the game that is under way on another device, on the page that would play it.

import { address } from "../../client/addresses.js";
import { localDate } from "../../model/dates.js";
import { gameName } from "../../model/game-name.js";
import { deliver, readHistory } from "../../storage/history.js";
import { gameToTakeUp } from "../../storage/take-up.js";
import { dismiss, notify } from "../../ui/notices.js";
import { endedElsewhere, gameOnOffer } from "./unfinished.js";

/** @import { Slot } from "../../storage/saves.js" */

const TOPIC = "other-device";
/** Each thing is said once on a page. */
const said = new Set();
/** @param {string} what */
const isNews = (what) => !said.has(what) && Boolean(said.add(what));

export const withdrawOffer = () => dismiss(TOPIC);

/** Which game this page plays. @returns {{slot: Slot, seed?: string} | null} */
function placeOfPage() {
  if (location.pathname === address("/")) return { slot: "practice" };
  if (location.pathname !== address("/daily")) return null;
  const day = new URLSearchParams(location.search).get("day") ?? localDate();
  return day < localDate() ? { slot: "past", seed: `daily-${day}` } : { slot: "daily" };
}

const isClockRunning = () => document.querySelector("#pause:enabled") !== null;

export async function offerGames() {
  const place = placeOfPage();
  if (!place) return;
  const { slot, seed } = place;
  const ended = await endedElsewhere(slot);
  if (ended && isNews(ended)) {
    return notify(
      TOPIC,
      "This game has ended on another device. That ending is the one that counts.",
    );
  }
  if (isClockRunning()) return;
  const offer = await gameOnOffer(slot);
  if (!offer) return ended || withdrawOffer();
  const { record, theirs, displaced, isSame, ignore } = offer;
  if ((seed && record.seed !== seed) || !isNews(`${record.id} ${record.moves}`)) return;

  async function take() {
    withdrawOffer();
    const result = (await readHistory()).find(({ id }) => id === record.id);
    const fresh = await gameToTakeUp(slot, record, result);
    if (!fresh) return notify(TOPIC, "That game is no longer under way.");
    await fresh.take();
    deliver();
  }

  const cost = isSame
    ? " Your own last moves would go."
    : ` You would leave your ${displaced && gameName(displaced)}.`;
  const text = isSame
    ? "This game was played further on another device."
    : `Your ${gameName(theirs)} is on another device.`;
  notify(TOPIC, text + (displaced ? cost : ""), {
    "Play it here": take,
    Ignore() {
      withdrawOffer();
      ignore();
    },
  });
}
