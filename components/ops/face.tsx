import type { Face } from '@/lib/server/ops/faces';

export const titleOf = ({ name, reference }: Face) => name ?? `No name · ${reference}`;

/** The reference, the plan in brief, and the ways to reach the traveler. */
export function Particulars({ face: { reference, summary, phone, email } }: { face: Face }) {
  return (
    <p className="flex flex-wrap gap-x-3 text-sm text-muted">
      <span className="font-medium tabular-nums">{reference}</span>
      {summary && <span>{summary}</span>}
      {phone && (
        <a href={`tel:${phone.replaceAll(' ', '')}`} className="hover:underline">
          {phone}
        </a>
      )}
      {email && <span>{email}</span>}
    </p>
  );
}
