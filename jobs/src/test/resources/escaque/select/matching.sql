-- The rule for games with the same moves, written a second way: it compares every pair.
CREATE MACRO words(name) AS
  regexp_replace(coalesce(name, ''), '([, ][A-Z])([A-Z])$', '\1 \2')
  .strip_accents().regexp_replace('[''’]', '', 'g').lower()
  .regexp_replace('^(anonymous|unknown)$', '')
  .regexp_replace('bobby', 'robert', 'g')
  .regexp_replace('shch|chtch|ts?ch', 'k', 'g')
  .regexp_replace('sc?h|z|ß', 's', 'g')
  .regexp_replace('[ck]h|c|q', 'k', 'g')
  .regexp_replace('ih', 'ik', 'g')
  .regexp_replace('x', 'ks', 'g')
  .regexp_replace('w|ff', 'v', 'g')
  .translate('jyıøł', 'iiiol')
  .regexp_replace('([a-z])ie', '\1e', 'g')
  .regexp_replace('([aou])e', '\1', 'g')
  .regexp_replace('ine\b', 'in', 'g')
  .regexp_replace('(i)i+|(k)k+|(l)l+|(m)m+|(n)n+|(p)p+|(r)r+|(s)s+|(t)t+', '\1\2\3\4\5\6\7\8\9', 'g')
  .regexp_extract_all('[\pL\pN_]+').list_slice(1, 16);

CREATE MACRO is_short_for(a, b) AS
  false NOT IN [w IN b OR (regexp_full_match(w, '\pL\pL?') AND true IN [len(v) > len(w) FOR v IN a]
                           AND true IN [starts_with(v, w) FOR v IN b]) FOR w IN a];
CREATE MACRO names_agree(a, b) AS is_short_for(a, b) OR is_short_for(b, a);
CREATE MACRO agree(a, b) AS coalesce(a = b, true);
CREATE MACRO known(text) AS nullif(ltrim(text, '0-?'), '');

CREATE TABLE sound AS
SELECT source_id, game, fingerprint, plies, richness,
       words(white) AS w, words(black) AS b, len(w) > 0 AND len(b) > 0 AS named,
       known(event) AS occasion, link_hash AS f1, time_of_day AS f2,
       known(split_part(round, '.', 1)) AS f3, known(regexp_extract(round, '\.(.*)', 1)) AS f4,
       date AS f5, month AS f6, year AS f7, nullif(result, '*') AS f8,
       f3 IS NOT NULL AND f7 IS NOT NULL AS placed,
       plies >= if(result = '1/2-1/2', 40, 20) AS long,
       row_number() OVER (
         ORDER BY NOT named, f1 IS NULL, f2 IS NULL, f3 IS NULL, f4 IS NULL, f5 IS NULL, f6 IS NULL,
                  f7 IS NULL, f8 IS NULL, occasion IS NULL, strlen(concat(white, black)) DESC,
                  source_id, game) AS place
FROM 'chess/games/**/*.parquet'
WHERE status IN ('valid', 'suspect');

CREATE TABLE anchors AS
SELECT x.place, min(y.place) AS anchor
FROM sound x JOIN sound y USING (fingerprint)
WHERE x.place = y.place OR (
      agree(x.f1, y.f1) AND agree(x.f2, y.f2) AND agree(x.f3, y.f3) AND agree(x.f4, y.f4)
  AND agree(x.f5, y.f5) AND agree(x.f6, y.f6) AND agree(x.f7, y.f7) AND agree(x.f8, y.f8)
  AND names_agree(x.w, y.w) AND names_agree(x.b, y.b)
  AND (x.f1 = y.f1
       OR (x.named AND y.named AND ((x.placed AND y.placed) OR (x.long AND y.long)))
       OR (((x.named AND y.named) OR x.plies >= 40) AND agree(x.occasion, y.occasion))))
GROUP BY x.place;

CREATE TABLE copies AS
SELECT source_id, game,
       row_number() OVER (PARTITION BY anchor, f1, f2, f3, f4, f5, f6, f7, f8
                          ORDER BY richness DESC, source_id, game) > 1 AS is_duplicate
FROM (SELECT source_id, game, richness, anchor,
             coalesce(COLUMNS('^f\d$'), min(COLUMNS('^f\d$')) OVER (PARTITION BY anchor)) AS '\0'
      FROM sound JOIN anchors USING (place));

SELECT game FROM copies WHERE NOT is_duplicate ORDER BY source_id, game;
