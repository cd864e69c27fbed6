import { showLeaderboard } from "../features/leaderboard/screen.js";
import { showStanding } from "../ui/level-badge.js";

showLeaderboard();
showStanding();
