import { NoServerError } from "../coach/ask.js";
import { workOffline } from "../offline/releases.js";
import { showStanding } from "../progress/standing.js";
import { askForReview } from "../review/answer.js";
import { offerFiles } from "../review/files.js";
import { ERRORS } from "../review/messages.js";
import { Player } from "../review/player.js";
import { practise, stopPractising } from "../review/practice.js";
import { offerLinks } from "../review/sharing.js";
import { readSource } from "../review/source.js";
import { showSummary } from "../review/summary.js";
import { Timeline } from "../review/timeline.js";
import { noteSeen } from "../storage/seen.js";
import { find, findAll } from "../ui/dom.js";

/** @param {"#waiting" | "#trouble" | "#replay" | "#practice"} stage */
function showStage(stage) {
  for (const each of findAll("main > .stage")) each.hidden = !each.matches(stage);
  // The two live regions go along, since a hidden one is silent.
  find(`${stage} .voice`).replaceChildren(find("#notices"), find("#speech"));
}

/** @param {Timeline} timeline */
function showReview(timeline) {
  showStage("#replay");
  const player = new Player(timeline);
  showSummary(timeline, (at) => {
    player.go(at);
    scrollTo(0, 0);
  });
  offerLinks(timeline);
  offerFiles(player);
  player.go(timeline.review.keyMove ?? 0);

  let practising = false;
  // Practice is an entry in the browser's history, so that Back leaves it too.
  const follow = () => {
    const at = history.state?.practice;
    practising = at !== undefined;
    player.go(at ?? player.at, false);
    stopPractising();
    showStage(at === undefined ? "#replay" : "#practice");
    scrollTo(0, 0);
    if (at !== undefined) return practise(timeline, at);
    player.go(player.at);
    find("#try").focus({ preventScroll: true });
  };
  history.replaceState(null, "");
  history.scrollRestoration = "manual";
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
    const timeline = new Timeline(replay, await askForReview(replay));
    if (!/^\?(game|race)=/.test(location.search) || location.hash) noteSeen(replay);
    return timeline;
  } catch (error) {
    const away = error instanceof NoServerError;
    showStage("#trouble");
    find("#cause").textContent = away ? ERRORS.noServer : /** @type {Error} */ (error).message;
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
await open();
workOffline();
