CREATE TABLE `erasures` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL
);
--> statement-breakpoint
-- Each index's words, in order, for `dropDeletedWords`. These tables store nothing.
CREATE VIRTUAL TABLE `search_words` USING fts5vocab(search, instance);
--> statement-breakpoint
CREATE VIRTUAL TABLE `memory_search_words` USING fts5vocab(memory_search, instance);
--> statement-breakpoint
-- Finishes what earlier releases erased, in a database that has ever held an event.
INSERT INTO `erasures` (`id`) SELECT NULL FROM `sqlite_sequence` WHERE `name` = 'events';
