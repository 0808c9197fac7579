SELECT source, source_id, game, status, white, black, inline(problems) FROM games
