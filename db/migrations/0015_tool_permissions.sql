-- No table changes. The log gains events for tools that need permission, which an older release must not open.
SELECT 1;
