// The idea with most to gain in the player's games, for today's training.

import { askForRanking } from "../../client/insights.js";
import { RANKED_GAMES } from "../../model/summary.js";
import { readImported } from "../../storage/imported-games.js";
import { latestSummaries } from "../../storage/summaries.js";

/** Games from other programs stand in until there are so many from here. */
const ENOUGH_GAMES = 10;

/** Null if none stands out, or no coach answers. */
export async function weakestIdea() {
  const here = await latestSummaries(RANKED_GAMES);
  const others = here.length < ENOUGH_GAMES ? await readImported() : [];
  const games = others.length > here.length ? others.slice(-RANKED_GAMES) : here;
  if (!games.length) return null;
  const ranking = await askForRanking(games.map(({ summary }) => ["", summary])).catch(() => null);
  return ranking?.weakestIdea ?? null;
}
