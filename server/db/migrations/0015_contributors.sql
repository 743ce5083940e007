CREATE TABLE "consents" (
	"contributor_id" uuid NOT NULL,
	"terms_version" integer NOT NULL,
	"consented_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "consents_contributor_id_terms_version_pk" PRIMARY KEY("contributor_id","terms_version")
);
--> statement-breakpoint
CREATE TABLE "contributions" (
	"submission_id" uuid PRIMARY KEY NOT NULL,
	"terms_version" integer NOT NULL,
	"consented_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "contributor_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"contributor_id" uuid,
	"invitation_id" uuid,
	"address" text NOT NULL,
	"bytes" bigint DEFAULT 0 NOT NULL,
	"ended_at" timestamp(3) with time zone,
	"submission_id" uuid
);
--> statement-breakpoint
CREATE TABLE "terms" (
	"version" integer PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"license" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"code" text NOT NULL,
	"max_people" integer NOT NULL,
	"ends_at" timestamp(3) with time zone NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"revoked_at" timestamp(3) with time zone,
	CONSTRAINT "invitations_code_unique" UNIQUE("code")
);
--> statement-breakpoint
ALTER TABLE "credentials" DROP CONSTRAINT "credentials_kind";--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "requested_payout_address" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "contact_email" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "invitation_id" uuid;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "erasure_requested_at" timestamp(3) with time zone;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_contributor_id_users_id_fk" FOREIGN KEY ("contributor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_terms_version_terms_version_fk" FOREIGN KEY ("terms_version") REFERENCES "public"."terms"("version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contributions" ADD CONSTRAINT "contributions_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contributions" ADD CONSTRAINT "contributions_terms_version_terms_version_fk" FOREIGN KEY ("terms_version") REFERENCES "public"."terms"("version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "contributor_requests_by_contributor" ON "contributor_requests" USING btree ("contributor_id");--> statement-breakpoint
CREATE INDEX "contributor_requests_by_invitation" ON "contributor_requests" USING btree ("invitation_id");--> statement-breakpoint
CREATE INDEX "contributor_requests_by_address" ON "contributor_requests" USING btree ("address");--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_invitation_id_invitations_id_fk" FOREIGN KEY ("invitation_id") REFERENCES "public"."invitations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "credentials_by_user" ON "credentials" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "submissions_withdrawn_by_measures" ON "submissions" USING btree ("duration_s","loudness_lufs") WHERE withdrawn_at is not null;--> statement-breakpoint
CREATE INDEX "users_by_invitation" ON "users" USING btree ("invitation_id") WHERE invitation_id is not null;--> statement-breakpoint
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_kind" CHECK ("credentials"."kind" in ('link', 'session', 'demo', 'api', 'contributor_link', 'contributor_token'));