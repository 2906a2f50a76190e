CREATE TABLE `alerts` (
	`subject` text PRIMARY KEY NOT NULL,
	`text` text NOT NULL,
	`since` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `spending` (
	`day` text PRIMARY KEY NOT NULL,
	`tokens` integer NOT NULL
);
