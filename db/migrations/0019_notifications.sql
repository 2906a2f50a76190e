CREATE TABLE `destinations` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`subscription` text,
	`label` text,
	`told_up_to` integer NOT NULL,
	`not_before` text DEFAULT '' NOT NULL,
	`is_sending` integer DEFAULT false NOT NULL,
	`sent_at` text,
	`failures` integer DEFAULT 0 NOT NULL,
	`problem` text,
	`is_gone` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `staff`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `notices` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`conversation_id` text NOT NULL,
	`key` text NOT NULL,
	`queued_at` text NOT NULL,
	`level` integer NOT NULL,
	`repeats` integer NOT NULL,
	`holder` text,
	`at` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notices_task` ON `notices` (`conversation_id`,`key`);--> statement-breakpoint
CREATE TABLE `notification_choices` (
	`member_id` text PRIMARY KEY NOT NULL,
	`choices` text NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `staff`(`id`) ON UPDATE no action ON DELETE cascade
);
