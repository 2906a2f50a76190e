-- No table changes. New events are stored whole, as format 2, which an older release must not open.
SELECT 1;
