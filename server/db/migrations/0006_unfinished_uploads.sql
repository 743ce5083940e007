CREATE TABLE "unfinished_uploads" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hashes" text[] NOT NULL,
	"started_at" timestamp(3) with time zone NOT NULL
);
