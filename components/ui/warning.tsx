/** What someone should know before they confirm. Nothing, if there are no entries. */
export function Warning({ lead, entries }: { lead: string; entries: string[] }) {
  if (entries.length === 0) return null;
  return (
    <div className="rounded-xl bg-amber-soft p-3 text-sm">
      <p>{lead}</p>
      <ul className="mt-1 list-disc pl-5">
        {[...new Set(entries)].map((entry) => (
          <li key={entry}>{entry}</li>
        ))}
      </ul>
    </div>
  );
}
