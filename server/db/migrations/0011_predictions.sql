CREATE TABLE "class_scores" (
	"submission_id" uuid PRIMARY KEY NOT NULL,
	"scores" "bytea",
	"fit_version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "confidences" (
	"submission_id" uuid NOT NULL,
	"model" text NOT NULL,
	"category_id" uuid NOT NULL,
	"confidence" double precision NOT NULL,
	CONSTRAINT "confidences_submission_id_model_category_id_pk" PRIMARY KEY("submission_id","model","category_id")
);
--> statement-breakpoint
CREATE TABLE "confirmed_approvals" (
	"submission_id" uuid NOT NULL,
	"category_id" uuid NOT NULL,
	CONSTRAINT "confirmed_approvals_submission_id_category_id_pk" PRIMARY KEY("submission_id","category_id")
);
--> statement-breakpoint
CREATE TABLE "model_files" (
	"sha256" text PRIMARY KEY NOT NULL,
	"classes" text[] NOT NULL,
	"content" "bytea" NOT NULL,
	"installed_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "predictions" (
	"submission_id" uuid NOT NULL,
	"model" text NOT NULL,
	"best_category_id" uuid,
	"heard" jsonb NOT NULL,
	CONSTRAINT "predictions_submission_id_model_pk" PRIMARY KEY("submission_id","model")
);
--> statement-breakpoint
CREATE TABLE "training_examples" (
	"submission_id" uuid PRIMARY KEY NOT NULL,
	"category_id" uuid NOT NULL
);
--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "sounds" text[];--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "min_duration" double precision;--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "max_duration" double precision;--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "min_sample_rate" integer;--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "min_loudness" double precision;--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "max_loudness" double precision;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "listened_ms" integer;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "confidence_from_model" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "needs_scoring" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "class_scores" ADD CONSTRAINT "class_scores_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "confidences" ADD CONSTRAINT "confidences_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "confirmed_approvals" ADD CONSTRAINT "confirmed_approvals_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "predictions" ADD CONSTRAINT "predictions_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_examples" ADD CONSTRAINT "training_examples_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_examples" ADD CONSTRAINT "training_examples_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."categories"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "class_scores_by_fit" ON "class_scores" USING btree ("fit_version");--> statement-breakpoint
CREATE INDEX "confidences_doubted" ON "confidences" USING btree ("model","confidence","submission_id") WHERE confidence < 0.5;--> statement-breakpoint
CREATE INDEX "predictions_by_model" ON "predictions" USING btree ("model");--> statement-breakpoint
CREATE INDEX "class_scores_unreadable" ON "class_scores" USING btree ("submission_id") WHERE scores is null;--> statement-breakpoint
CREATE INDEX "reviews_heard_and_approved" ON "reviews" USING btree ("category_id","reviewed_at","id") WHERE revoked_at is null and method = 'single' and decision = 'approve' and listened_ms is distinct from 0;--> statement-breakpoint
CREATE INDEX "submissions_to_score" ON "submissions" USING btree ("status","submitted_at") WHERE needs_scoring and withdrawn_at is null;