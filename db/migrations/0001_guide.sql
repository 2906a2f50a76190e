CREATE VIRTUAL TABLE `guide_passages` USING fts5(
	workflow UNINDEXED, slug UNINDEXED, title, heading, keywords, text,
	tokenize = 'porter unicode61 remove_diacritics 2'
);
