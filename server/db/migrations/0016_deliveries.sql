CREATE TABLE "deliveries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"company_id" uuid NOT NULL,
	"stage" text NOT NULL,
	"source" text NOT NULL,
	"source_name" text NOT NULL,
	"size" bigint DEFAULT 0 NOT NULL,
	"listing_size" integer DEFAULT 0 NOT NULL,
	"attached_manifest" text,
	"choices" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"rate_minor" bigint,
	"run_id" uuid,
	"error" text,
	"created_at" timestamp(3) with time zone NOT NULL,
	"created_by" uuid,
	"updated_at" timestamp(3) with time zone NOT NULL,
	"started_at" timestamp(3) with time zone,
	"withdrawn_at" timestamp(3) with time zone,
	"withdrawn_by" uuid,
	CONSTRAINT "deliveries_stage" CHECK ("deliveries"."stage" in ('draft', 'importing', 'imported', 'withdrawing', 'withdrawn'))
);
--> statement-breakpoint
CREATE TABLE "delivery_parts" (
	"delivery_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"sha256" text NOT NULL,
	"size" integer NOT NULL,
	CONSTRAINT "delivery_parts_delivery_id_number_pk" PRIMARY KEY("delivery_id","number")
);
--> statement-breakpoint
CREATE TABLE "delivery_items" (
	"delivery_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"line" integer,
	"file" text NOT NULL,
	"outcome" text NOT NULL,
	"message" text,
	"submission_id" uuid,
	"path" text,
	"plan" json,
	CONSTRAINT "delivery_items_delivery_id_position_pk" PRIMARY KEY("delivery_id","position"),
	CONSTRAINT "delivery_items_outcome" CHECK ("delivery_items"."outcome" in ('waiting', 'imported', 'failed', 'missing', 'unlisted', 'repeat'))
);
--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "paid_by_invoice" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "companies" ADD COLUMN "rate_minor" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "delivery_id" uuid;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_withdrawn_by_users_id_fk" FOREIGN KEY ("withdrawn_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_parts" ADD CONSTRAINT "delivery_parts_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_items" ADD CONSTRAINT "delivery_items_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_items" ADD CONSTRAINT "delivery_items_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "deliveries_by_name" ON "deliveries" USING btree ("company_id",lower(name)) WHERE withdrawn_at is null;--> statement-breakpoint
CREATE INDEX "delivery_parts_by_hash" ON "delivery_parts" USING btree ("sha256");--> statement-breakpoint
CREATE INDEX "delivery_items_by_submission" ON "delivery_items" USING btree ("submission_id");--> statement-breakpoint
CREATE UNIQUE INDEX "delivery_items_once" ON "delivery_items" USING btree ("submission_id") WHERE outcome = 'imported';--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "submissions_by_delivery" ON "submissions" USING btree ("delivery_id","submitted_at","id") WHERE delivery_id is not null;--> statement-breakpoint
-- A file's name can be personal, so a delivery forgets it when its recording is withdrawn, however that comes about.
CREATE FUNCTION forget_delivered_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE delivery_items SET file = '' WHERE submission_id = NEW.id;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER deliveries_on_withdrawal AFTER UPDATE OF withdrawn_at ON submissions
FOR EACH ROW WHEN (OLD.withdrawn_at IS NULL AND NEW.withdrawn_at IS NOT NULL) EXECUTE FUNCTION forget_delivered_name();
