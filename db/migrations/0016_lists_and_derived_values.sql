-- No table changes. The log gains events for lists, computed values and look-ups, which an older release must not open.
SELECT 1;
