import { address } from "../client/addresses.js";
import { isAskedFor, readAddress } from "../features/play/address.js";
import { pickSize } from "../features/play/picker.js";
import { Screen } from "../features/play/screen.js";
import { Session } from "../features/play/session.js";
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
 * With no grade, an ordinary field.
 * @typedef {{size: Size, grade: string, seed?: string, firstBefore?: number}} Order
 */

const noGuess = lazy(() => import("../features/play/no-guess.js"), "No-guess mode");

/**
 * A field from a link may be of a size that is not offered for play.
 * @param {Size} [size]
 */
const offered = (size) =>
  size && !Object.values(customFaults(size.width, size.height, size.mines)).some(Boolean)
    ? size
    : STANDARD[0];

/** @param {Order} order */
const ordinary = ({ size, seed = randomText(10), firstBefore }) => ({ size, seed, firstBefore });

/**
 * A setup, or why there is none.
 * @param {Order} order
 */
const withoutGuessing = async (order) =>
  (await noGuess())?.fieldOrReason(order) ?? notLoaded("No-guess mode");

const save = new Save("practice");
const [record, asked] = await Promise.all([save.read(), readAddress()]);
const saved = record && fromSave(record);
const resumes = saved && !saved.game.isOver && isAskedFor(saved.setup, asked);
const grade = asked.grade ?? settings.noGuess;
if (!resumes && asked.setsMode) changeSettings({ noGuess: grade });
/** The field that was asked for last. One that took a while must not replace a later game. */
let wanted = /** @type {Order | null} */ (null);
const { seed, firstBefore } = asked;
const order = { size: offered(asked.size ?? saved?.setup.size), grade, seed, firstBefore };
const first = resumes
  ? saved.setup
  : (asked.challenge ?? (grade ? await withoutGuessing(order) : ordinary(order)));

const screen = new Screen(saved ?? new Solo(typeof first === "string" ? ordinary(order) : first));
const session = new Session(screen, save);

function describe() {
  const { size, seed, grade, known } = screen.solo.setup;
  find("#size-name").textContent = sizeName(size);
  find("#no-guess").hidden = !grade;
  const source = known ? "From a link" : `Seed ${seed}`;
  const parts = [sizeWords(size), grade && `No-guess, ${grade}`, source];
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
  const setup = order.grade ? await withoutGuessing(order) : ordinary(order);
  if (wanted !== order) return;
  if (typeof setup === "string") return letChoose(order, setup);
  start(setup);
  screen.focus();
}

const fresh = (size = offered(screen.solo.setup.size)) => deal({ size, grade: settings.noGuess });

function pick(size = offered(screen.solo.setup.size)) {
  pickSize(size, fresh, screen.solo.game.status !== "playing");
}

/**
 * @param {Order} order
 * @param {string} reason
 */
async function letChoose(order, reason) {
  if (!(screen.solo.setup.grade || screen.solo.game.isOver)) {
    notify("ordinary", "This is an ordinary field, which may need a guess.");
  }
  (await noGuess())?.offerChoices(reason, {
    "Try again": () => deal(order),
    "Choose another field": () => pick(order.size),
    "Play an ordinary field": () => {
      changeSettings({ noGuess: "" });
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
  const { challenge } = await readAddress();
  const { setup, game } = screen.solo;
  if (!challenge || (challenge.seed === setup.seed && !game.isOver)) return;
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
