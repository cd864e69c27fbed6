import { workOffline } from "../client/offline.js";
import { showLeaderboard } from "../features/leaderboard/screen.js";
import { showStanding } from "../ui/level-badge.js";

showLeaderboard();
showStanding();
workOffline();
