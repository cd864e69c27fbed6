import { workOffline } from "../client/offline.js";
import { Log } from "../features/train/log.js";
import { modeOf } from "../features/train/modes.js";
import { gamesWithoutCards, makeCards } from "../features/train/new-cards.js";
import { showOverview } from "../features/train/overview.js";
import { Stage } from "../features/train/stage.js";
import { weakestIdea } from "../features/train/weakest.js";
import { watchItem } from "../storage/local.js";
import { readTraining } from "../storage/training.js";
import { watchDate } from "../ui/date-change.js";
import { find, write } from "../ui/dom.js";
import { showStanding } from "../ui/level-badge.js";

// Cards from the games just played are worth a short wait. The rest are made meanwhile.
const GAMES_WAITED_FOR = 3;

const { play, isToday, hasCards } = modeOf(new URLSearchParams(location.search));
const stage = new Stage();
showStanding();
watchItem("standing", (erased) => erased && location.reload());
// A page left open overnight has a new day's training to show, but not in the middle of an exercise.
watchDate(() => find("#message").hidden || location.reload());

const weakest = weakestIdea();
const log = new Log(await readTraining(), showOverview);
watchItem("synced", async (erased) => {
  if (erased || !log.take(await readTraining())) return;
  // A message such as "No cards are due" may no longer be true.
  if (find("#message").hidden) log.standing();
  else location.reload();
});
// The ranking may have to wait for the coach on the device to start. Only today's plan needs it.
const planned = weakest.then((idea) => log.setWeakest(idea));
if (isToday) await planned;
log.standing();
const games = await gamesWithoutCards(log);
if (hasCards && games.length) {
  write(find("#waiting"), "Looking through your latest games…");
  await makeCards(log, games.splice(0, GAMES_WAITED_FOR));
}
play(stage, log);
workOffline();
await makeCards(log, games);
log.standing();
