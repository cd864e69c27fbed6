// What runs on every page, before the page's own module.

import "../board/input/stray-press.js";
import { whyUnreadable } from "../model/checks.js";
import { themeOf } from "../model/settings.js";
import { watchFailures } from "../storage/errors.js";
import { readText, watchItem } from "../storage/local.js";
import { settings, watchSettings } from "../storage/settings.js";
import { dismiss, notify } from "../ui/notices.js";

const FAILURES = {
  unkept: "This browser's storage is blocked or full, so this visit will not be kept.",
  short: "Space ran short, so old replays were dropped. Results and records are kept.",
};

watchSettings(() => {
  const root = document.documentElement;
  root.dataset.theme = themeOf(settings);
  root.style.setProperty("--fixed-cell", settings.cellSize ? `${settings.cellSize}px` : "");
});

addEventListener("coachnotice", (/** @type {any} */ { detail }) =>
  detail ? notify("coach", detail) : dismiss("coach"),
);

watchFailures((failure) => {
  if (!document.querySelector("#notices")) return;
  if (failure.kind !== "aside") return notify(failure.kind, FAILURES[failure.kind]);
  const { what, error } = failure;
  const why = whyUnreadable(error);
  notify(`aside ${what}`, `Your ${what} could not be read: ${why}. It is set aside in Settings.`);
});

const sync = () => readText("profile") && import("../features/sync/automatic.js").catch(() => {});
addEventListener("load", sync);
watchItem("profile", sync);
