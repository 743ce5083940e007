-- Each statement appends its net change to every cut that server/modules/tallies/sources.ts names.
-- Appending takes no lock, so writers never wait for one another here.
CREATE FUNCTION tally_submissions(added submissions[], removed submissions[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO submission_tallies
    (cut, bucket, category_id, status, company_id, flags, assigned_reviewer_id, contributor_id, device, band, n)
  SELECT c.*, sum(s.sign)
  FROM (SELECT *, 1 AS sign FROM unnest(added) UNION ALL SELECT *, -1 FROM unnest(removed)) s,
  LATERAL (VALUES
    ('state', NULL::timestamptz, s.category_id, s.status, s.company_id, s.flags, NULL::uuid, NULL::uuid, NULL::text, NULL::smallint),
    ('reviewer', NULL, NULL, s.status, NULL, NULL, s.assigned_reviewer_id, NULL, NULL, NULL),
    ('contributor', NULL, NULL, s.status, NULL, NULL, NULL, s.contributor_id, NULL, NULL),
    ('device', NULL, NULL, NULL, NULL, NULL, NULL, NULL, s.device, NULL),
    ('band', NULL, NULL, s.status, NULL, NULL, NULL, NULL, NULL, s.band),
    ('day', date_bin('1 day', s.submitted_at, 'epoch'), s.category_id, s.status, NULL, NULL, NULL, NULL, NULL, NULL),
    ('quarter', date_bin('15 minutes', s.submitted_at, 'epoch'), NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)
  ) c
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
  HAVING sum(s.sign) <> 0;
END $$;
--> statement-breakpoint
CREATE FUNCTION tally_reviews(added reviews[], removed reviews[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO review_tallies (cut, bucket, category_id, reviewer_id, decision, reason, n, timed, total_ms)
  SELECT c.*, sum(r.sign), sum(r.sign * (r.review_ms IS NOT NULL)::int), coalesce(sum(r.sign * r.review_ms), 0)
  FROM (SELECT *, 1 AS sign FROM unnest(added) UNION ALL SELECT *, -1 FROM unnest(removed)) r,
  LATERAL (VALUES
    ('category', NULL::timestamptz, r.category_id, NULL::uuid, r.decision, r.reason),
    ('reviewer', NULL, r.category_id, r.reviewer_id, r.decision, NULL),
    ('reason', NULL, NULL, r.reviewer_id, r.decision, r.reason),
    ('category_day', date_bin('1 day', r.reviewed_at, 'epoch'), r.category_id, NULL, r.decision, r.reason),
    ('reviewer_day', date_bin('1 day', r.reviewed_at, 'epoch'), NULL, r.reviewer_id, r.decision, NULL),
    ('quarter', date_bin('15 minutes', r.reviewed_at, 'epoch'), NULL, NULL, r.decision, NULL)
  ) c
  WHERE r.revoked_at IS NULL
  GROUP BY 1, 2, 3, 4, 5, 6
  HAVING sum(r.sign) <> 0 OR sum(r.sign * (r.review_ms IS NOT NULL)::int) <> 0 OR sum(r.sign * r.review_ms) <> 0;
END $$;
--> statement-breakpoint
CREATE FUNCTION submissions_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    PERFORM tally_submissions(ARRAY(SELECT ROW(a.*)::submissions FROM added a), '{}');
  ELSE
    PERFORM tally_submissions(ARRAY(SELECT ROW(a.*)::submissions FROM added a), ARRAY(SELECT ROW(r.*)::submissions FROM removed r));
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER tally_insert AFTER INSERT ON submissions REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION submissions_changed();
--> statement-breakpoint
CREATE TRIGGER tally_update AFTER UPDATE ON submissions REFERENCING NEW TABLE AS added OLD TABLE AS removed
FOR EACH STATEMENT EXECUTE FUNCTION submissions_changed();
--> statement-breakpoint
CREATE FUNCTION reviews_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    PERFORM tally_reviews(ARRAY(SELECT ROW(a.*)::reviews FROM added a), '{}');
  ELSE
    PERFORM tally_reviews(ARRAY(SELECT ROW(a.*)::reviews FROM added a), ARRAY(SELECT ROW(r.*)::reviews FROM removed r));
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER tally_insert AFTER INSERT ON reviews REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION reviews_changed();
--> statement-breakpoint
CREATE TRIGGER tally_update AFTER UPDATE ON reviews REFERENCING NEW TABLE AS added OLD TABLE AS removed
FOR EACH STATEMENT EXECUTE FUNCTION reviews_changed();
