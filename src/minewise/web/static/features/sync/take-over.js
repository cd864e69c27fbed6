// Offers the game that is under way on another device, on the page that would play it.

import { address } from "../../client/addresses.js";
import { localDate } from "../../model/dates.js";
import { gameName } from "../../model/game-name.js";
import { deliver, readHistory } from "../../storage/history.js";
import { gameToTakeUp } from "../../storage/take-up.js";
import { askToChoose } from "../../ui/choices.js";
import { find } from "../../ui/dom.js";
import { dismiss, notify } from "../../ui/notices.js";
import { endedElsewhere, gameOnOffer } from "./unfinished.js";

/** @import { GameRecord } from "../../model/record.js" */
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
    return notify(TOPIC, "This game has ended on another device, and counts from there.");
  }
  if (isClockRunning()) return;
  const offer = await gameOnOffer(slot);
  if (!offer) return ended || withdrawOffer();
  const { record, theirs, isSame, ignore } = offer;
  if ((seed && record.seed !== seed) || !isNews(`${record.id} ${record.moves}`)) return;
  const text = isSame
    ? "This game went further on another device."
    : `On another device: ${gameName(theirs)}.`;
  notify(TOPIC, text, { "Play here": () => takeOver(slot, record) });
  find("#notices > :last-child [aria-label=Dismiss]").addEventListener("click", ignore);
}

/** @type {(slot: Slot, record: GameRecord) => Promise<void>} */
async function takeOver(slot, record) {
  withdrawOffer();
  const result = (await readHistory()).find(({ id }) => id === record.id);
  const game = await gameToTakeUp(slot, record, result);
  if (!game) return notify(TOPIC, "That game is no longer under way.");
  const take = () => game.take().then(deliver);
  if (!game.displaced) return take();
  const cost = game.isSame
    ? "Both devices played on. Your last moves here would go, and the game would set no record."
    : `You would leave your ${gameName(game.displaced)}.`;
  askToChoose(`Play the ${gameName(game.theirs)}?`, cost, { "Play it": take });
}
