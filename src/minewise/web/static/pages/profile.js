import { showProfile } from "../features/profile/screen.js";
import { showStanding } from "../ui/level-badge.js";

showProfile();
showStanding();
