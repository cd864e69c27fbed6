// Erases the player's data. Other apps may share the origin, so only our own keys go.

import { transact } from "./database.js";
import { ERASED, PREFIX, writeText } from "./local.js";

export async function eraseEverything() {
  await transact(["saves", "results", "replays", "aside"], (stores) => {
    for (const store of Object.values(stores)) store.clear();
  });
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  }
  // Other tabs hear of this, and drop the game that they hold.
  writeText(ERASED, "");
  writeText(ERASED, null);
}
