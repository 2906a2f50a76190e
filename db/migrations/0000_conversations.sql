CREATE TABLE `commands` (
	`conversation_id` text NOT NULL,
	`id` text NOT NULL,
	`first_sequence` integer NOT NULL,
	`last_sequence` integer NOT NULL,
	PRIMARY KEY(`conversation_id`, `id`),
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `conversations` (
	`id` text PRIMARY KEY NOT NULL,
	`workflow` text NOT NULL,
	`traveler` text NOT NULL,
	`link_token` text NOT NULL,
	`updated_at` text NOT NULL,
	`due_at` text,
	`snapshot` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `conversations_link_token_unique` ON `conversations` (`link_token`);--> statement-breakpoint
CREATE INDEX `conversations_due` ON `conversations` (`due_at`) WHERE due_at is not null;--> statement-breakpoint
CREATE TABLE `events` (
	`position` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`conversation_id` text NOT NULL,
	`sequence` integer NOT NULL,
	`format` integer NOT NULL,
	`type` text NOT NULL,
	`event` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `events_sequence` ON `events` (`conversation_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `grants` (
	`browser` text NOT NULL,
	`conversation_id` text NOT NULL,
	PRIMARY KEY(`browser`, `conversation_id`),
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `grants_conversation` ON `grants` (`conversation_id`);--> statement-breakpoint
CREATE TABLE `traces` (
	`id` integer PRIMARY KEY NOT NULL,
	`conversation_id` text NOT NULL,
	`trace` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `traces_conversation` ON `traces` (`conversation_id`);