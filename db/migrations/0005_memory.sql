CREATE TABLE `memories` (
	`number` integer PRIMARY KEY NOT NULL,
	`namespace` text NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`at` text NOT NULL,
	`conversation_id` text,
	`participants` text NOT NULL,
	`words` text NOT NULL,
	`memory` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `memories_id` ON `memories` (`namespace`,`id`);--> statement-breakpoint
CREATE INDEX `memories_kind` ON `memories` (`namespace`,`kind`,`at`);--> statement-breakpoint
CREATE INDEX `memories_conversation` ON `memories` (`conversation_id`);--> statement-breakpoint
CREATE TABLE `memory_versions` (
	`namespace` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL
);
