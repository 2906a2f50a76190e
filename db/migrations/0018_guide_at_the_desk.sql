CREATE TABLE `guide_answers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`workflow` text NOT NULL,
	`conversation_id` text NOT NULL,
	`sequence` integer NOT NULL,
	`by` text NOT NULL,
	`at` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `guide_answers_event` ON `guide_answers` (`conversation_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `guide_edits` (
	`position` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`workflow` text NOT NULL,
	`slug` text NOT NULL,
	`key` text NOT NULL,
	`revision` integer NOT NULL,
	`values` text NOT NULL,
	`over` text,
	`is_retired` integer NOT NULL,
	`title` text NOT NULL,
	`page` text,
	`by` text NOT NULL,
	`at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `guide_edits_revision` ON `guide_edits` (`workflow`,`slug`,`key`,`revision`);--> statement-breakpoint
CREATE TABLE `guide_gaps` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`workflow` text NOT NULL,
	`conversation_id` text NOT NULL,
	`sequence` integer NOT NULL,
	`place` integer NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `guide_gaps_workflow` ON `guide_gaps` (`workflow`);--> statement-breakpoint
CREATE INDEX `guide_gaps_reply` ON `guide_gaps` (`conversation_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `guide_upload_sections` (
	`upload` integer NOT NULL,
	`place` integer NOT NULL,
	`revision` integer NOT NULL,
	`wording` text NOT NULL,
	`is_dropped` integer NOT NULL,
	PRIMARY KEY(`upload`, `place`),
	FOREIGN KEY (`upload`) REFERENCES `guide_uploads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `guide_uploads` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`workflow` text NOT NULL,
	`file` text NOT NULL,
	`title` text NOT NULL,
	`by` text NOT NULL,
	`at` text NOT NULL
);
