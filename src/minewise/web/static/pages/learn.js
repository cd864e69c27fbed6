import { followReading } from "../learn/contents.js";
import { offerPractice } from "../learn/practice.js";
import { workOffline } from "../offline/releases.js";
import { showStanding } from "../progress/standing.js";

offerPractice();
followReading();
showStanding();
workOffline();
