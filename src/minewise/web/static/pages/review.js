import { workOffline } from "../client/offline.js";
import { askForReview } from "../client/review.js";
import { Screen } from "../features/play/screen.js";
import { goToChallenge } from "../features/review/challenge.js";
import { showsFewestClicks, withoutVerdicts } from "../features/review/fewest-clicks.js";
import { offerFiles } from "../features/review/files.js";
import { showInsights } from "../features/review/insights.js";
import { practiceFrom } from "../features/review/messages.js";
import { Player } from "../features/review/player.js";
import { PracticeGame } from "../features/review/practice.js";
import { offerRoom } from "../features/review/room-link.js";
import { offerLinks } from "../features/review/sharing.js";
import { readSource } from "../features/review/source.js";
import { showSummary } from "../features/review/summary.js";
import { Timeline } from "../features/review/timeline.js";
import { noteSeen } from "../storage/seen-fields.js";
import { find, findAll } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { showStanding } from "../ui/level-badge.js";
import { say } from "../ui/notices.js";

const seats = lazy(() => import("../features/race/room/keep-seat.js"));

/** @param {"#waiting" | "#error" | "#replay" | "#practice"} stage */
function showStage(stage) {
  for (const each of findAll("main > .stage")) each.hidden = !each.matches(stage);
  // The two live regions go along, since a hidden one is silent.
  find(`${stage} .voice`).replaceChildren(find("#notices"), find("#speech"));
}

/** That of Try from here. @type {Screen | undefined} */
let screen;

/**
 * @param {Timeline} timeline
 * @param {number} at
 */
function practise(timeline, at) {
  const game = new PracticeGame(timeline, at);
  screen?.show(game);
  screen ??= new Screen(game);
  find("#again").onclick = () => practise(timeline, at);
  screen.board.select(timeline.replay.moves[at]?.cell ?? 0);
  screen.focus();
  screen.board.scrollTo();
  say(practiceFrom(at + 1));
}

/** @param {Timeline} timeline */
function showReview(timeline) {
  showStage("#replay");
  const player = new Player(timeline);
  /** @param {number} at */
  const go = (at) => {
    player.go(at);
    scrollTo(0, 0);
  };
  showSummary(timeline, go);
  offerLinks(timeline);
  offerFiles(player);
  player.go(timeline.review.keyMove ?? 0);
  find("#replay").classList.toggle("fewest", showsFewestClicks());
  if (showsFewestClicks()) player.setPlaying(true);
  else showInsights(timeline, go);

  let practising = false;
  // Practice is an entry in the browser's history, so that Back leaves it too.
  const follow = () => {
    const at = history.state?.practice;
    practising = at !== undefined;
    player.go(at ?? player.at, false);
    screen?.setPaused(true);
    showStage(at === undefined ? "#replay" : "#practice");
    scrollTo(0, 0);
    if (at !== undefined) return practise(timeline, at);
    player.go(player.at);
    find("#try").focus({ preventScroll: true });
  };
  history.replaceState(null, "");
  history.scrollRestoration = "manual";
  goToChallenge();
  addEventListener("popstate", follow);
  find("#try").onclick = () => {
    history.pushState({ practice: player.at }, "");
    follow();
  };
  find("#new").onclick = () => {
    // Going back takes a moment, in which a second press would go back once more.
    if (practising) history.back();
    practising = false;
  };
  document.documentElement.addEventListener("keydown", (event) => {
    if (find("#replay").hidden) return;
    // The practice game listens on the document.
    event.stopPropagation();
    player.hear(event);
  });
}

async function fetchTimeline() {
  showStage("#waiting");
  try {
    const replay = await readSource();
    const review = await askForReview(replay);
    const timeline = new Timeline(replay, showsFewestClicks() ? withoutVerdicts(review) : review);
    if (!/^\?(game|race)=/.test(location.search) || location.hash) noteSeen(replay);
    return timeline;
  } catch (error) {
    showStage("#error");
    find("#cause").textContent = /** @type {Error} */ (error).message;
    find("#retry").hidden = error instanceof RangeError;
    return null;
  }
}

async function open() {
  const timeline = await fetchTimeline();
  if (timeline) showReview(timeline);
}

find("#retry").onclick = open;
addEventListener("hashchange", () => location.reload());
showStanding();
offerRoom(async (code, changed) => (await seats())?.keepSeat(code, changed));
await open();
workOffline();
