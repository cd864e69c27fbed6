import { address } from "../client/addresses.js";
import { Screen } from "../features/play/screen.js";
import { canGoOn, Session } from "../features/play/session.js";
import { fromSave } from "../model/record.js";
import { randomText, Solo } from "../model/solo.js";
import { notLoaded, sizeName, sizeWords } from "../model/words.js";
import { customFaults, STANDARD } from "../rules/size.js";
import { Save } from "../storage/saves.js";
import { changeSettings, settings } from "../storage/settings.js";
import { find } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { dismiss, notify } from "../ui/notices.js";

/** @import { Setup } from "../model/solo.js" */
/** @import { Size } from "../rules/size.js" */
/**
 * With no grade, an ordinary field or a fair game.
 * @typedef {{size: Size, grade: string, fair: boolean, seed?: string, firstBefore?: number}} Order
 */

const addresses = lazy(() => import("../features/play/address.js"), "This link");
const noGuess = lazy(() => import("../features/play/no-guess.js"), "No-guess mode");
const importPicker = () => import("../features/play/picker.js");
const picker = lazy(importPicker, "The list of fields");

/**
 * A field from a link may be of a size that is not offered for play.
 * @param {Size} [size]
 */
const offered = (size) =>
  size && !Object.values(customFaults(size.width, size.height, size.mines)).some(Boolean)
    ? size
    : STANDARD[0];

/** @param {Order} order */
const seeded = ({ size, seed = randomText(10), firstBefore, fair }) => ({
  size,
  seed,
  firstBefore,
  fair,
});

/** The kind of game that the player chose last. */
const usualKind = () => ({ grade: settings.fair ? "" : settings.noGuess, fair: settings.fair });

/**
 * A setup, or why there is none.
 * @param {Order} order
 */
const withoutGuessing = async (order) =>
  (await noGuess())?.fieldOrReason(order) ?? notLoaded("No-guess mode");

const save = new Save("practice");
const [record, link] = await Promise.all([
  save.read(),
  location.search || location.hash ? addresses() : null,
]);
const asked = (await link?.readAddress()) ?? {};
const saved = record && fromSave(record);
const resumes = saved && canGoOn(saved) && (!link || link.isAskedFor(saved.setup, asked));
const { grade, fair } = { ...usualKind(), ...asked };
if (!resumes && asked.setsMode) changeSettings({ noGuess: grade, fair });
/** The field that was asked for last. One that took a while must not replace a later game. */
let wanted = /** @type {Order | null} */ (null);
const { seed, firstBefore } = asked;
const order = { size: offered(asked.size ?? saved?.setup.size), grade, fair, seed, firstBefore };
const first = resumes
  ? saved.setup
  : (asked.challenge ?? (grade ? await withoutGuessing(order) : seeded(order)));

const screen = new Screen(saved ?? new Solo(typeof first === "string" ? seeded(order) : first));
const session = new Session(screen, save);

function describe() {
  const { size, seed, grade, fair, known } = screen.solo.setup;
  find("#size-name").textContent = sizeName(size);
  find("#kind-name").textContent = fair ? "Fair" : "No-guess";
  find("#kind-name").hidden = !fair && !grade;
  const source = known ? "From a link" : `Seed ${seed}`;
  const parts = [sizeWords(size), fair && "Fair", grade && `No-guess, ${grade}`, source];
  find("#about").textContent = parts.filter(Boolean).join(" · ");
  // Once the address no longer names this game, a reload must not bring the other one back.
  // Even a change to the same address fetches the icon again, which holds up a new release.
  if (seed !== opened && (location.search || location.hash))
    history.replaceState(null, "", address("/"));
}

/** @param {Setup} setup */
function start(setup) {
  session.start(setup);
  if (setup.layout && setup.start == null) {
    notify("move", "The mines of this field are laid already, so the first reveal may hit one.");
  }
}

/** @param {Order} order */
async function deal(order) {
  wanted = order;
  const setup = order.grade ? await withoutGuessing(order) : seeded(order);
  if (wanted !== order) return;
  if (typeof setup === "string") return letChoose(order, setup);
  start(setup);
  screen.focus();
}

const fresh = (size = offered(screen.solo.setup.size)) => deal({ size, ...usualKind() });

async function pick(size = offered(screen.solo.setup.size)) {
  (await picker())?.pickSize(size, fresh, screen.solo.game.status !== "playing");
}

/**
 * @param {Order} order
 * @param {string} reason
 */
async function letChoose(order, reason) {
  const { setup, game } = screen.solo;
  if (!(setup.grade || setup.fair || game.isOver)) {
    notify("ordinary", "This is an ordinary field, which may need a guess.");
  }
  (await noGuess())?.offerChoices(reason, {
    "Try again": () => deal(order),
    "Choose another field": () => pick(order.size),
    "Play an ordinary field": () => {
      changeSettings({ noGuess: "", fair: false });
      fresh(order.size);
    },
  });
}

if (typeof first === "string") letChoose(order, first);
else if (!resumes) start(first);
let opened = screen.solo.setup.seed;
describe();
find("#welcome").hidden = Boolean(record);
screen.addEventListener("show", () => {
  wanted = null;
  dismiss("ordinary");
  find("#welcome").hidden = true;
  describe();
});
// A link that differs from the page's address only in its fragment loads no page.
addEventListener("hashchange", async () => {
  const link = await addresses();
  const challenge = (await link?.readAddress())?.challenge;
  const { setup, game } = screen.solo;
  if (!challenge || (link?.isAskedFor(setup, { challenge }) && !game.isOver)) return;
  opened = challenge.seed;
  start(challenge);
});
screen.commands.fresh = () => fresh();
find("#new").onclick = () => fresh();
find("#again").onclick = () => {
  session.start(screen.solo.setup);
  screen.focus();
};
find("#choose").onclick = () => pick();
// Fetched behind the drawn field, so that it opens at once.
setTimeout(lazy(importPicker));
