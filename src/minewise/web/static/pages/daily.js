import { showDays } from "../daily/days.js";
import { dailySetup } from "../daily/setup.js";
import { fromRecord } from "../play/record.js";
import { Screen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { Solo } from "../play/solo.js";
import { dateWords, localDate } from "../progress/dates.js";
import { Save } from "../storage/saves.js";
import { find } from "../ui/dom.js";

const save = new Save("daily");
const record = await save.read();
const saved = record && fromRecord(record);
const screen = new Screen(saved && !saved.game.isOver ? saved : new Solo(dailySetup(localDate())));
const session = new Session(screen, save);

function tryToday() {
  session.start(dailySetup(localDate()));
  screen.focus();
}

/** A challenge belongs to the date of its first reveal, so one not yet begun follows the date. */
function followDate() {
  const { setup, game } = screen.solo;
  if (setup.daily === localDate()) return;
  // Not saved: the save may hold a game that another tab has begun.
  if (game.status === "ready") screen.show(new Solo(dailySetup(localDate())));
  else describe();
}

function describe() {
  const date = String(screen.solo.setup.daily);
  find("#date").textContent = dateWords(date, { day: "numeric", month: "short" });
  find("#stale").hidden = date === localDate();
}

screen.commands.fresh = tryToday;
find("#again").onclick = tryToday;
find("#today").onclick = tryToday;
screen.addEventListener("show", () => {
  describe();
  showDays(screen.solo.setup.daily);
});
screen.addEventListener("move", () => screen.solo.game.isOver && showDays(screen.solo.setup.daily));
for (const event of ["pointerdown", "keydown", "visibilitychange"]) {
  addEventListener(event, followDate, { capture: true });
}
setInterval(followDate, 30_000);
followDate();
describe();
showDays(screen.solo.setup.daily);
