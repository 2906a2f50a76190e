-- In SQLite 3.45.1, FTS5's 'delete' command makes a secure delete without raising the index's format to 5, which
-- can leave it malformed. A plain DELETE raises it. That reads the row's text, so it has to run before the row goes.
DROP TRIGGER `search_delete`;
--> statement-breakpoint
CREATE TRIGGER `search_delete` BEFORE DELETE ON `search_texts` BEGIN
	DELETE FROM `search` WHERE rowid = old.id;
END;
--> statement-breakpoint
DROP TRIGGER `memory_search_delete`;
--> statement-breakpoint
CREATE TRIGGER `memory_search_delete` BEFORE DELETE ON `memories` BEGIN
	DELETE FROM `memory_search` WHERE rowid = old.number;
END;
--> statement-breakpoint
DROP TRIGGER `memory_search_update`;
--> statement-breakpoint
CREATE TRIGGER `memory_search_before_update` BEFORE UPDATE ON `memories` BEGIN
	DELETE FROM `memory_search` WHERE rowid = old.number;
END;
--> statement-breakpoint
CREATE TRIGGER `memory_search_after_update` AFTER UPDATE ON `memories` BEGIN
	INSERT INTO `memory_search` (rowid, words) VALUES (new.number, new.words);
END;
--> statement-breakpoint
-- A rebuild also drops what earlier erasures left in the indexes. See `rebuildOf` for the format.
INSERT INTO `search` (`search`) VALUES ('rebuild');
--> statement-breakpoint
UPDATE `search_config` SET v = 5 WHERE k = 'version';
--> statement-breakpoint
INSERT INTO `memory_search` (`memory_search`) VALUES ('rebuild');
--> statement-breakpoint
UPDATE `memory_search_config` SET v = 5 WHERE k = 'version';
