-- Each list is made once a game, and only if the query reads a column that comes from it.
WITH lists AS (
  SELECT source_id, game, status, is_duplicate, plies, clocks, evals,
         half_moves(start_fen, moves, chess960) AS half_moves,
         fens(start_fen, moves) AS fens,
         motifs(start_fen, moves) AS motifs,
         glyphs_by_ply(glyphs, plies) AS glyphs
  FROM games
  WHERE plies > 0
), entries AS (
  SELECT source_id, game, ply, status, is_duplicate,
         half_moves[ply - 1] AS half_move, fens[ply - 1] AS fen, motifs[ply - 1] AS motifs,
         glyphs[ply - 1] AS glyphs, clocks[ply - 1] AS clock, evals[ply - 1] AS stored_eval
  FROM lists LATERAL VIEW explode(sequence(1, plies)) AS ply
)
SELECT source_id, game, ply, half_move.*, fen, glyphs.*, clock,
       CASE WHEN abs(stored_eval) <= :max_centipawns THEN stored_eval END AS eval,
       CASE WHEN stored_eval > :max_centipawns THEN :mate - stored_eval
            WHEN stored_eval < -:max_centipawns THEN -:mate - stored_eval END AS mate_in,
       motifs, status, is_duplicate
FROM entries
