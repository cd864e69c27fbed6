import { readAddress } from "../play/address.js";
import { pickSize } from "../play/picker.js";
import { fromRecord } from "../play/record.js";
import { Screen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { randomText, Solo } from "../play/solo.js";
import { STANDARD, sizeText } from "../rules/size.js";
import { keyName, settings } from "../settings/settings.js";
import { Save } from "../storage/saves.js";
import { find, findAll } from "../ui/dom.js";
import { sizeName, sizeWords } from "../ui/words.js";

/** @import { Action } from "../settings/settings.js" */

const save = new Save("practice");
const record = await save.read();
const saved = record && fromRecord(record);
const asked = readAddress();
const size = asked.size ?? saved?.setup.size ?? STANDARD[0];
const setup = { size, seed: asked.seed ?? randomText(10) };
const resumes =
  saved &&
  !saved.game.isOver &&
  sizeText(size) === sizeText(saved.setup.size) &&
  [undefined, saved.setup.seed].includes(asked.seed);

const screen = new Screen(saved ?? new Solo(setup));
const session = new Session(screen, save);

function describe() {
  const { size, seed } = screen.solo.setup;
  find("#size-name").textContent = sizeName(size);
  find("#about").textContent = `${sizeWords(size)} · Seed ${seed}`;
  // Once the address no longer names this game, a reload must not bring the other one back.
  if (seed !== opened) history.replaceState(null, "", "/");
}

function fresh(size = screen.solo.setup.size) {
  session.start({ size, seed: randomText(10) });
  screen.focus();
}

if (!resumes) session.start(setup);
const opened = screen.solo.setup.seed;
describe();
screen.addEventListener("show", describe);
screen.commands.fresh = () => fresh();
find("#new").onclick = () => fresh();
find("#again").onclick = () => {
  session.start(screen.solo.setup);
  screen.focus();
};
find("#choose").onclick = () => pickSize(screen.solo.setup.size, fresh);
for (const tip of findAll("[data-key]")) {
  tip.textContent = keyName(settings.keys[/** @type {Action} */ (tip.dataset.key)][0] ?? "");
}
