CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON ledger FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON payout_lines FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON events FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE FUNCTION tally_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO ledger_tallies (cut, contributor_id, kind, n, amount_minor)
  SELECT 'contributor', contributor_id, kind, count(*), sum(amount_minor) FROM added GROUP BY 2, 3;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER tally_insert AFTER INSERT ON ledger REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION tally_ledger();
--> statement-breakpoint
CREATE FUNCTION tally_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO event_tallies (cut, bucket, type, actor_id, n)
  SELECT c.*, count(*) FROM added e,
  LATERAL (VALUES ('actor', NULL::timestamptz, e.type, e.actor_id), ('day', date_bin('1 day', e.at, 'epoch'), e.type, NULL)) c
  GROUP BY 1, 2, 3, 4;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER tally_insert AFTER INSERT ON events REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION tally_events();
--> statement-breakpoint
INSERT INTO event_tallies (cut, bucket, type, actor_id, n)
SELECT c.*, count(*) FROM events e,
LATERAL (VALUES ('actor', NULL::timestamptz, e.type, e.actor_id), ('day', date_bin('1 day', e.at, 'epoch'), e.type, NULL)) c
GROUP BY 1, 2, 3, 4;
--> statement-breakpoint
UPDATE users SET contributes = true WHERE id IN (SELECT contributor_id FROM submissions);
