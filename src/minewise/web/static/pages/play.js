import { readAddress } from "../play/address.js";
import { allowLeaving } from "../play/leaving.js";
import { pickSize } from "../play/picker.js";
import { Screen } from "../play/screen.js";
import { randomText, Solo } from "../play/solo.js";
import { STANDARD } from "../rules/size.js";
import { keyName, settings } from "../settings/settings.js";
import { find, findAll } from "../ui/dom.js";
import { sizeName, sizeWords } from "../ui/words.js";

/** @import { Action } from "../settings/settings.js" */

const asked = readAddress();
const screen = new Screen(
  new Solo({ size: asked.size ?? STANDARD[0], seed: asked.seed ?? randomText(10) }),
);
const start = allowLeaving(screen);

function describe() {
  const { size, seed } = screen.solo.setup;
  find("#size-name").textContent = sizeName(size);
  find("#about").textContent = `${sizeWords(size)} · Seed ${seed}`;
}

function fresh(size = screen.solo.setup.size) {
  // The address named the game before: a reload must not bring that one back.
  history.replaceState(null, "", "/");
  start({ size, seed: randomText(10) });
}

screen.commands.fresh = () => fresh();
screen.addEventListener("show", describe);
find("#new").onclick = () => fresh();
find("#again").onclick = () => start(screen.solo.setup);
find("#choose").onclick = () => pickSize(screen.solo.setup.size, fresh);
for (const tip of findAll("[data-key]")) {
  tip.textContent = keyName(settings.keys[/** @type {Action} */ (tip.dataset.key)][0] ?? "");
}
describe();
