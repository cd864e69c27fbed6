import { workOffline } from "../client/offline.js";
import { followReading } from "../features/learn/contents.js";
import { offerPractice } from "../features/learn/practice.js";
import { showStanding } from "../ui/level-badge.js";

offerPractice();
followReading();
showStanding();
workOffline();
