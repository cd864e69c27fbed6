// A classic script, so that the chosen theme is in place before the first paint.
try {
  const stored = JSON.parse(localStorage.getItem("minewise.settings") ?? "{}");
  document.documentElement.dataset.theme = stored.theme ?? "system";
} catch {
  // every-page.js tells the player.
}
