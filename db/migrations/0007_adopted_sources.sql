CREATE TABLE `adopted_sources` (
	`workflow` text PRIMARY KEY NOT NULL,
	`digest` text NOT NULL
);
