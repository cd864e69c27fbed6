import { showDays } from "../features/daily/days.js";
import { Screen } from "../features/play/screen.js";
import { canGoOn, Session } from "../features/play/session.js";
import { isDate } from "../model/checks.js";
import { dailySetup } from "../model/daily.js";
import { dateWords, localDate } from "../model/dates.js";
import { fromSave } from "../model/record.js";
import { Solo } from "../model/solo.js";
import { watchItem } from "../storage/local.js";
import { Save } from "../storage/saves.js";
import { watchDate } from "../ui/date-change.js";
import { find } from "../ui/dom.js";
import { notify } from "../ui/notices.js";

/** The past day that the address asks for. It is practice, and has a save of its own. */
function readPastDay() {
  const day = new URLSearchParams(location.search).get("day");
  if (day === null || day === localDate()) return null;
  if (isDate(day) && day < localDate()) return day;
  notify("address", "The day in the address must be a past one, as YYYY-MM-DD. This is today's.");
  return null;
}

const pastDay = readPastDay();
const wanted = () => (pastDay ? { ...dailySetup(pastDay), daily: null } : dailySetup(localDate()));

const save = new Save(pastDay ? "past" : "daily");
const record = await save.read();
const saved = record && fromSave(record);
// Practice on another day's field counts for nothing, so it does not keep the player from today's.
const isCounting = saved && !saved.loss && !saved.game.isOver;
const resumes = saved && canGoOn(saved) && (isCounting || saved.setup.seed === wanted().seed);
const screen = new Screen(resumes ? saved : new Solo(saved?.followedBy(wanted()) ?? wanted()));
const session = new Session(screen, save);
if (pastDay && screen.solo.setup.seed !== wanted().seed) session.start(wanted());

function tryAgain() {
  session.start(wanted());
  screen.focus();
}

function describe() {
  const { daily, seed } = screen.solo.setup;
  const date = daily ?? seed.slice(-10);
  find("#date").textContent = dateWords(date, { day: "numeric", month: "short" });
  find("#stale").hidden = !daily || daily === localDate() || Boolean(screen.solo.loss);
  find("#past").hidden = !pastDay;
  showDays(daily);
}

/** A challenge belongs to the date of its first reveal, so one not yet begun follows the date. */
function followDate() {
  const { setup, game } = screen.solo;
  // Not saved: the save may hold a game that another tab has begun.
  if (game.status === "ready" && setup.seed !== wanted().seed) screen.show(new Solo(wanted()));
  else describe();
}

screen.commands.fresh = tryAgain;
find("#again").onclick = tryAgain;
find("#today").onclick = tryAgain;
screen.addEventListener("show", describe);
screen.addEventListener("move", () => screen.solo.game.isOver && describe());
watchItem("synced", describe);
watchDate(followDate);
followDate();
