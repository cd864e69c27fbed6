// A classic script, so that the chosen theme is in place before the first paint.
{
  const root = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const href = new URL("./classic.css", script.src);
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  sheet.setAttribute("blocking", "render");
  const loadIfChosen = () => {
    if (root.dataset.theme === "classic" && !sheet.isConnected) document.head.append(sheet);
  };
  new MutationObserver(loadIfChosen).observe(root, { attributeFilter: ["data-theme"] });
  try {
    const { theme = "system", classic } = JSON.parse(localStorage["minewise.settings"] ?? "{}");
    root.dataset.theme = classic && theme === "light" ? "classic" : theme;
  } catch {
    // every-page.js tells the player.
  }
}
