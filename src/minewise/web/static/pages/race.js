import { workOffline } from "../offline/releases.js";

workOffline();
