"""Cards: positions from the player's own games, which come back until they are learnt."""
