CREATE TABLE "lot_members" (
	"submission_id" uuid PRIMARY KEY NOT NULL,
	"spot_check_id" uuid NOT NULL,
	"in_sample" boolean DEFAULT false NOT NULL,
	"category_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "spot_checks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"stage" text NOT NULL,
	"filter" jsonb NOT NULL,
	"max_bad_percent" double precision NOT NULL,
	"confidence_percent" double precision NOT NULL,
	"size" integer DEFAULT 0 NOT NULL,
	"sample_size" integer DEFAULT 0 NOT NULL,
	"accept_up_to" integer DEFAULT 0 NOT NULL,
	"bad_when_accepted" integer,
	"approved" integer DEFAULT 0 NOT NULL,
	"unfinished" boolean DEFAULT false NOT NULL,
	"started_at" timestamp(3) with time zone NOT NULL,
	"started_by" uuid NOT NULL,
	"accepted_at" timestamp(3) with time zone,
	"accepted_by" uuid,
	"abandoned_at" timestamp(3) with time zone,
	"abandoned_by" uuid,
	CONSTRAINT "spot_checks_stage" CHECK ("spot_checks"."stage" in ('freezing', 'open', 'failed', 'abandoned', 'accepted'))
);
--> statement-breakpoint
ALTER TABLE "lot_members" ADD CONSTRAINT "lot_members_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lot_members" ADD CONSTRAINT "lot_members_spot_check_id_spot_checks_id_fk" FOREIGN KEY ("spot_check_id") REFERENCES "public"."spot_checks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "spot_checks" ADD CONSTRAINT "spot_checks_started_by_users_id_fk" FOREIGN KEY ("started_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "spot_checks" ADD CONSTRAINT "spot_checks_accepted_by_users_id_fk" FOREIGN KEY ("accepted_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "spot_checks" ADD CONSTRAINT "spot_checks_abandoned_by_users_id_fk" FOREIGN KEY ("abandoned_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "lot_members_by_lot" ON "lot_members" USING btree ("spot_check_id","submission_id");--> statement-breakpoint
CREATE INDEX "lot_members_sampled" ON "lot_members" USING btree ("spot_check_id") WHERE in_sample;