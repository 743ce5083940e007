CREATE TABLE "payout_file_items" (
	"file_id" uuid NOT NULL,
	"payout_id" uuid NOT NULL,
	CONSTRAINT "payout_file_items_file_id_payout_id_pk" PRIMARY KEY("file_id","payout_id")
);
--> statement-breakpoint
ALTER TABLE "ledger" DROP CONSTRAINT "ledger_sign";--> statement-breakpoint
DROP INDEX "payout_lines_by_payout";--> statement-breakpoint
DROP INDEX "ledger_once_per_payout";--> statement-breakpoint
ALTER TABLE "payout_lines" DROP CONSTRAINT "payout_lines_pkey";--> statement-breakpoint
ALTER TABLE "payout_lines" ADD CONSTRAINT "payout_lines_payout_id_entry_id_pk" PRIMARY KEY("payout_id","entry_id");--> statement-breakpoint
ALTER TABLE "checks" ADD COLUMN "settled_review_id" uuid;--> statement-breakpoint
ALTER TABLE "checks" ADD COLUMN "waits_for_work" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payout_lines" ADD COLUMN "cancelled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "cancelled_at" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "payout_file_items" ADD CONSTRAINT "payout_file_items_file_id_payout_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."payout_files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payout_file_items" ADD CONSTRAINT "payout_file_items_payout_id_payouts_id_fk" FOREIGN KEY ("payout_id") REFERENCES "public"."payouts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checks" ADD CONSTRAINT "checks_settled_review_id_reviews_id_fk" FOREIGN KEY ("settled_review_id") REFERENCES "public"."reviews"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "payout_lines_once" ON "payout_lines" USING btree ("entry_id") WHERE not cancelled;--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_once_per_payout" ON "ledger" USING btree ("payout_id",(amount_minor > 0)) WHERE payout_id is not null;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_sign" CHECK ("ledger"."amount_minor" <> 0 and ("ledger"."kind" = 'payout' or ("ledger"."kind" = 'credit') = ("ledger"."amount_minor" > 0)));--> statement-breakpoint
ALTER TABLE "payouts" ADD CONSTRAINT "payouts_cancelled_failed" CHECK ("payouts"."cancelled_at" is null or "payouts"."status" = 'FAILED');--> statement-breakpoint
-- A line may now be marked as cancelled. What it links still never changes.
DROP TRIGGER append_only ON payout_lines;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OF entry_id, payout_id OR DELETE ON payout_lines
FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();--> statement-breakpoint
-- A retry cleared a payout's file_id, but the event of its sending still names the file.
INSERT INTO payout_file_items (file_id, payout_id)
SELECT file_id, id FROM payouts WHERE file_id IS NOT NULL
UNION
SELECT (data ->> 'file_id')::uuid, (data ->> 'payout_id')::uuid FROM events
WHERE type = 'payout_sent' AND data ->> 'file_id' IS NOT NULL;--> statement-breakpoint
-- An erasure closed a whole file. Now it only takes the erased contributor's payout out of later downloads.
UPDATE payouts SET needs_attention = true,
  error_message = 'The contributor has been erased, so new downloads of its file leave this payout out. See at PayPal whether it was paid, then mark it.'
WHERE status = 'IN_PROGRESS' AND channel = 'file' AND address IS NULL;--> statement-breakpoint
UPDATE payout_files SET closed_at = NULL
WHERE closed_at IS NOT NULL
  AND count = (SELECT count(*) FROM payouts WHERE file_id = payout_files.id AND status = 'IN_PROGRESS');--> statement-breakpoint
-- A settlement that replaced the first decision made its own at the same instant.
UPDATE checks SET settled_review_id = made.id
FROM reviews made, reviews first
WHERE first.id = checks.review_id AND first.decision <> checks.settled_decision
  AND made.submission_id = checks.submission_id AND made.reviewer_id = checks.settled_by
  AND made.reviewed_at = checks.settled_at AND made.decision = checks.settled_decision;
