import type { Header } from '@/lib/desk/headers';

export const titleOf = ({ name, reference }: Header) => name ?? `No name · ${reference}`;

/** The reference, the plan in brief, and the ways to reach the traveler. */
export function Particulars({ header: { reference, summary, phone, email } }: { header: Header }) {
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
