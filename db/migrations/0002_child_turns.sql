CREATE TABLE `child_turns` (
	`id` integer PRIMARY KEY NOT NULL,
	`conversation_id` text NOT NULL,
	`child` text NOT NULL,
	`messages` text NOT NULL,
	`tokens` integer NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `child_turns_child` ON `child_turns` (`conversation_id`,`child`);