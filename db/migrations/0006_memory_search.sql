CREATE VIRTUAL TABLE `memory_search` USING fts5(
	words, content = 'memories', content_rowid = 'number', tokenize = 'porter unicode61 remove_diacritics 2'
);
--> statement-breakpoint
-- Without this, the words of a forgotten memory stay in the index until its segments are merged.
INSERT INTO `memory_search` (`memory_search`, rank) VALUES ('secure-delete', 1);
--> statement-breakpoint
CREATE TRIGGER `memory_search_insert` AFTER INSERT ON `memories` BEGIN
	INSERT INTO `memory_search` (rowid, words) VALUES (new.number, new.words);
END;
--> statement-breakpoint
CREATE TRIGGER `memory_search_delete` AFTER DELETE ON `memories` BEGIN
	INSERT INTO `memory_search` (`memory_search`, rowid, words) VALUES ('delete', old.number, old.words);
END;
--> statement-breakpoint
CREATE TRIGGER `memory_search_update` AFTER UPDATE ON `memories` BEGIN
	INSERT INTO `memory_search` (`memory_search`, rowid, words) VALUES ('delete', old.number, old.words);
	INSERT INTO `memory_search` (rowid, words) VALUES (new.number, new.words);
END;
