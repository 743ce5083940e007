CREATE TABLE "check_regions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"check_id" uuid NOT NULL,
	"reviewer_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"category_id" uuid,
	"start_s" double precision NOT NULL,
	"end_s" double precision NOT NULL,
	CONSTRAINT "check_regions_valid" CHECK (0 <= start_s and start_s < end_s and (kind = 'sound' or (kind = 'mute' and category_id is null)))
);
--> statement-breakpoint
CREATE TABLE "regions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"submission_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"category_id" uuid,
	"start_s" double precision NOT NULL,
	"end_s" double precision NOT NULL,
	CONSTRAINT "regions_valid" CHECK (0 <= start_s and start_s < end_s and (kind = 'sound' or (kind = 'mute' and category_id is null)))
);
--> statement-breakpoint
ALTER TABLE "check_regions" ADD CONSTRAINT "check_regions_check_id_checks_id_fk" FOREIGN KEY ("check_id") REFERENCES "public"."checks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "check_regions" ADD CONSTRAINT "check_regions_reviewer_id_users_id_fk" FOREIGN KEY ("reviewer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "check_regions" ADD CONSTRAINT "check_regions_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "regions" ADD CONSTRAINT "regions_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "regions" ADD CONSTRAINT "regions_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "check_regions_by_check" ON "check_regions" USING btree ("check_id");--> statement-breakpoint
CREATE INDEX "check_regions_by_category" ON "check_regions" USING btree ("category_id") WHERE category_id is not null;--> statement-breakpoint
CREATE INDEX "regions_by_submission" ON "regions" USING btree ("submission_id");--> statement-breakpoint
CREATE INDEX "regions_by_category" ON "regions" USING btree ("category_id") WHERE category_id is not null;