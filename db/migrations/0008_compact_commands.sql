-- WITHOUT ROWID stores each key once, and not in both the table and its index. Drizzle can't declare it.
CREATE TABLE `commands_compact` (
	`conversation_id` text NOT NULL,
	`id` text NOT NULL,
	`first_sequence` integer NOT NULL,
	`last_sequence` integer NOT NULL,
	PRIMARY KEY(`conversation_id`, `id`),
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `commands_compact` SELECT `conversation_id`, `id`, `first_sequence`, `last_sequence` FROM `commands`;
--> statement-breakpoint
DROP TABLE `commands`;
--> statement-breakpoint
ALTER TABLE `commands_compact` RENAME TO `commands`;
