import { workOffline } from "../client/offline.js";
import { showProfile } from "../features/profile/screen.js";
import { showSyncing } from "../features/profile/sync-status.js";
import * as sync from "../features/sync/sync.js";
import { showStanding } from "../ui/level-badge.js";

showProfile();
showSyncing(sync);
showStanding();
workOffline();
