CREATE VIRTUAL TABLE `search` USING fts5(
	text, content = 'search_texts', content_rowid = 'id', tokenize = 'unicode61 remove_diacritics 2'
);
--> statement-breakpoint
-- Without this, the words of an erased row stay in the index until its segments are merged.
INSERT INTO `search` (`search`, rank) VALUES ('secure-delete', 1);
--> statement-breakpoint
CREATE TRIGGER `search_insert` AFTER INSERT ON `search_texts` BEGIN
	INSERT INTO `search` (rowid, text) VALUES (new.id, new.text);
END;
--> statement-breakpoint
CREATE TRIGGER `search_delete` AFTER DELETE ON `search_texts` BEGIN
	INSERT INTO `search` (`search`, rowid, text) VALUES ('delete', old.id, old.text);
END;
