CREATE TABLE `catalogue_edits` (
	`position` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`workflow` text NOT NULL,
	`field` text NOT NULL,
	`option` text NOT NULL,
	`revision` integer NOT NULL,
	`values` text NOT NULL,
	`over` text NOT NULL,
	`by` text NOT NULL,
	`at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `catalogue_edits_revision` ON `catalogue_edits` (`workflow`,`field`,`option`,`revision`);