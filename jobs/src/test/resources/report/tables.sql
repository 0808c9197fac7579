-- The tables behind queries.txt. They start from `stored`, the Parquet files, and from `boards`,
-- which has the men after each half-move of the analysed games, by an independent library.
CREATE MACRO band(elo) AS CASE WHEN elo < 800 THEN '<800' WHEN elo >= 2800 THEN '2800+'
  ELSE (elo // 200 * 200) || '–' || (elo // 200 * 200 + 199) END;
CREATE MACRO chances(cp) AS 2 / (1 + exp(-0.00368208 * greatest(-100000, least(100000, cp)))) - 1;
CREATE MACRO by_lead(cp) AS
  CASE WHEN cp >= 1000 THEN 'inaccuracy' WHEN cp > 700 THEN 'mistake' ELSE 'blunder' END;
CREATE MACRO wilson_low(p, n) AS
  (p + 1.920729 / n - 1.959964 * sqrt(p * (1 - p) / n + 0.960365 / n / n)) / (1 + 3.841459 / n);
CREATE MACRO men(placement, letters) AS len(regexp_extract_all(placement, '[' || letters || ']'));
CREATE TABLE kinds AS SELECT unnest(['inaccuracy', 'mistake', 'blunder']) AS kind;

-- The counted games, and their half-moves.
CREATE TABLE g AS SELECT *,
  band(coalesce((white_elo + black_elo) // 2, white_elo, black_elo)) AS rating,
  CASE result WHEN '1-0' THEN 1 WHEN '0-1' THEN 0 WHEN '1/2-1/2' THEN 0.5 END AS points,
  coalesce(start_fen LIKE '% b %', false)::INT AS black_first,
  false AS has_glyphs
  FROM stored WHERE status IN ('valid', 'suspect');
CREATE TABLE m AS SELECT *, (ply + black_first) % 2 = 1 AS by_white FROM (
  SELECT unnest(string_split(moves, ' ')) AS san, unnest(range(1, plies + 1)) AS ply,
    unnest(clocks) AS clock, unnest(evals) AS eval,
    source_id, game, black_first, has_glyphs, white_elo, black_elo, eval_source
  FROM g WHERE plies > 0);

CREATE TABLE judged AS SELECT *, chances(before) - chances(after) AS drop,
  CASE WHEN before > 900000 THEN if(after > 900000, NULL, by_lead(after))
    WHEN before < -900000 OR after > 900000 THEN NULL
    WHEN after < -900000 THEN by_lead(-before)
    WHEN drop >= 0.3 THEN 'blunder' WHEN drop >= 0.2 THEN 'mistake'
    WHEN drop >= 0.1 THEN 'inaccuracy' END AS judgement
  FROM (SELECT *,
      if(by_white, 1, -1) * if(eval_source = 'players', eval, lag(eval) OVER plies) AS before,
      if(by_white, 1, -1) * if(eval_source = 'players', lead(eval, 2) OVER plies, eval) AS after
    FROM m WHERE eval_source IS NOT NULL
    WINDOW plies AS (PARTITION BY source_id, game ORDER BY ply))
  WHERE before IS NOT NULL AND after IS NOT NULL;

CREATE TABLE glyphs AS SELECT source_id, game, ply, nag,
  if(nag BETWEEN 1 AND 6, ['!', '?', '!!', '??', '!?', '?!'][nag], NULL) AS glyph,
  coalesce(e.eval_source = 'analysis' AND if(is_played, nag BETWEEN 1 AND 6,
    has_advice AND nag = CASE judgement WHEN 'inaccuracy' THEN 6 WHEN 'mistake' THEN 2
      WHEN 'blunder' THEN 4 END), false) AS by_machine
  FROM (SELECT source_id, game, eval_source, unnest(glyphs, recursive := true),
      coalesce(site SIMILAR TO 'https://lichess.org/\w{8}', white_rating_diff IS NOT NULL) AS is_played,
      movetext LIKE '% was best.%' OR annotator = 'lichess.org' AS has_advice FROM g) e
  LEFT JOIN judged USING (source_id, game, ply);
UPDATE g SET has_glyphs = true
  WHERE (source_id, game) IN (SELECT (source_id, game) FROM glyphs WHERE NOT by_machine);
UPDATE m SET has_glyphs = true
  WHERE (source_id, game) IN (SELECT (source_id, game) FROM glyphs WHERE NOT by_machine);
CREATE TABLE marks AS SELECT m.*, glyph FROM m JOIN glyphs USING (source_id, game, ply)
  WHERE glyph IS NOT NULL AND NOT by_machine;

-- A move has the phase of the board before it.
CREATE TABLE phases AS SELECT source_id, game, ply + 1 AS ply,
  ['opening', 'middlegame', 'endgame'][max(CASE
    WHEN men(placement, 'QRBNqrbn') <= 6 THEN 3
    WHEN men(placement, 'QRBNqrbn') <= 10 OR ply >= 30 OR men(split_part(placement, '/', 8), 'A-Z') < 4
      OR men(split_part(placement, '/', 1), 'a-z') < 4 THEN 2
    ELSE 1 END) OVER (PARTITION BY source_id, game ORDER BY ply)] AS phase
  FROM boards;
CREATE TABLE balances AS SELECT source_id, game, min(ply) AS since,
  array_to_string(list_sort(regexp_extract_all(placement, '[QRBNqrbn]')), '') AS pieces,
  men(placement, 'P') AS white_pawns, men(placement, 'p') AS black_pawns
  FROM boards GROUP BY ALL HAVING count(*) > 4;

-- The games of the narrower reports.
CREATE TABLE pupil AS SELECT *, white = 'DDT3000' AS has_white,
  if(has_white, white_elo, black_elo) AS own_elo, if(has_white, black_elo, white_elo) AS other_elo,
  if(has_white, points, 1 - points) AS own_points
  FROM g WHERE 'DDT3000' IN (white, black);
CREATE TABLE season AS FROM g WHERE source LIKE '%sukhrajsandhar%' AND year = 2024;
CREATE TABLE event AS
  WITH played AS (FROM g WHERE source LIKE '%2025_-_Women%' AND event = 'Women')
  SELECT white AS player, black AS opponent, points FROM played
  UNION ALL SELECT black, white, 1 - points FROM played;
