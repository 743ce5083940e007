-- Text as a search compares it: in lower case, and without accents. Letters with a stroke do not decompose, so they
-- are listed. Plain ASCII, which most text is, skips the slow part.
CREATE FUNCTION fold_text(value text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN octet_length(value) = length(value) THEN lower(value COLLATE "C") COLLATE "default"
  ELSE normalize(replace(replace(replace(
    translate(lower(regexp_replace(normalize(value, NFKD), '[\u0300-\u036f]', '', 'g')), 'øØłŁđĐħĦıςÆŒ', 'oollddhhiσæœ'),
    'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), NFC) END
$$;
--> statement-breakpoint
CREATE FUNCTION pair_hash(pair text) RETURNS bigint LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT hashtextextended(fold_text(regexp_replace(btrim(pair), ' *: *', ':', 'g')), 0)
$$;
--> statement-breakpoint
-- The metadata as jsonb, which cannot hold a NUL or half of a surrogate pair. An escaped backslash is first written
-- in another way, so that the text after it is not taken for an escape.
CREATE FUNCTION metadata_of(free json) RETURNS jsonb LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN strpos(free::text, '\u') = 0 THEN free::text
    ELSE regexp_replace(replace(free::text, '\\', '\u005c'), '\\u(0000|d[89a-f]..)', '\\ufffd', 'gi')
  END::jsonb -> 'submission_metadata'
$$;
--> statement-breakpoint
-- One row, with what `submission_search` holds for this metadata. A nested key is joined to its parent's with a dot,
-- and each item of a list counts under the list's key. Over 1,000 characters of ASCII without a space are encoded
-- data and no words, and are left out.
CREATE FUNCTION searchable(free json) RETURNS TABLE (metadata text, pairs bigint[]) LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  WITH RECURSIVE nodes (key, value) AS (
    SELECT * FROM jsonb_each(metadata_of(free))
    UNION ALL
    SELECT child.* FROM nodes, LATERAL (
      SELECT nodes.key || '.' || e.key, e.value FROM jsonb_each(nodes.value) e WHERE jsonb_typeof(nodes.value) = 'object'
      UNION ALL
      SELECT nodes.key, e.value FROM jsonb_array_elements(nodes.value) e WHERE jsonb_typeof(nodes.value) = 'array') child
    WHERE jsonb_typeof(nodes.value) IN ('object', 'array')),
  leaves AS MATERIALIZED (
    SELECT key, value #>> '{}' AS value FROM nodes WHERE jsonb_typeof(value) IN ('string', 'number', 'boolean'))
  SELECT coalesce(string_agg(fold_text(value), E'\n'), ''), coalesce(array_agg(pair_hash(key || ':' || value)), '{}')
  FROM leaves WHERE octet_length(value) <= 1000 OR strpos(value, ' ') > 0 OR octet_length(value) > length(value)
$$;
--> statement-breakpoint
CREATE FUNCTION index_for_search() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO submission_search
  SELECT submission_id, fold_text(original_name), metadata, pairs FROM changed, searchable(free)
  ON CONFLICT (submission_id) DO UPDATE
  SET file_name = excluded.file_name, metadata = excluded.metadata, pairs = excluded.pairs;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER search_insert AFTER INSERT ON submission_details REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION index_for_search();
--> statement-breakpoint
CREATE TRIGGER search_update AFTER UPDATE ON submission_details REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION index_for_search();
--> statement-breakpoint
INSERT INTO submission_search
SELECT submission_id, fold_text(original_name), metadata, pairs FROM submission_details, searchable(free);
--> statement-breakpoint
-- The indexes are made after the rows, which is far quicker than keeping them up row by row.
CREATE INDEX "submission_search_by_name" ON "submission_search" USING gin ("file_name" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "submission_search_by_metadata" ON "submission_search" USING gin ("metadata" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "submission_search_by_pair" ON "submission_search" USING gin ("pairs");--> statement-breakpoint
ANALYZE submissions, submission_search, reviews;
