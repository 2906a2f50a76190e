CREATE TABLE `devices` (
	`browser` text PRIMARY KEY NOT NULL,
	`traveler` text NOT NULL,
	`name` text NOT NULL,
	`paired_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `devices_traveler` ON `devices` (`traveler`);--> statement-breakpoint
CREATE TABLE `pairings` (
	`traveler` text PRIMARY KEY NOT NULL,
	`digest` text NOT NULL,
	`browser` text NOT NULL,
	`name` text NOT NULL,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pairings_digest_unique` ON `pairings` (`digest`);--> statement-breakpoint
ALTER TABLE `conversations` ADD `share_token` text;--> statement-breakpoint
CREATE UNIQUE INDEX `conversations_share_token_unique` ON `conversations` (`share_token`);--> statement-breakpoint
ALTER TABLE `grants` ADD `link` text DEFAULT 'private' NOT NULL;