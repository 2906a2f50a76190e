-- No table changes. The log gains events for proposals, which an older release must not open.
SELECT 1;
