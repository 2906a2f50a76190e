import { TriangleAlert } from 'lucide-react';
import type { QuoteCard, QuoteLines } from '@/lib/core/views/quotes';

/** A sum breaks between its factors, and not within a price. */
const factorsOf = (detail: string) =>
  detail.split(/(?<=× )/).map((factor, index) => (
    <span key={index} className="inline-block whitespace-pre-wrap">
      {factor}
    </span>
  ));

/** With `hasTotal` off, the total stands just above them already. */
export function Lines({ quote, hasTotal = true }: { quote: QuoteLines; hasTotal?: boolean }) {
  return (
    <div className="w-full text-left font-normal">
      <table className="w-full">
        <tbody>
          {quote.lines.map(({ label, detail, amount }, index) => (
            <tr key={index} className="align-top">
              <th scope="row" className="py-1 pr-3 text-left font-normal">
                {label}
                {detail && <span className="block text-xs text-muted">{factorsOf(detail)}</span>}
              </th>
              <td className="whitespace-nowrap py-1 text-right tabular-nums">{amount}</td>
            </tr>
          ))}
        </tbody>
        {hasTotal && (
          <tfoot>
            <tr className="border-t border-edge text-base font-semibold">
              <th scope="row" className="pt-1.5 text-left">
                Total
              </th>
              <td className="whitespace-nowrap pt-1.5 text-right tabular-nums">{quote.total}</td>
            </tr>
          </tfoot>
        )}
      </table>
      {quote.note && <p className="pt-1 text-xs text-muted">{quote.note}</p>}
    </div>
  );
}

export function Quote({
  quote: { priced, holds, warnings },
  hasTotal,
}: {
  quote: QuoteCard;
  hasTotal?: boolean;
}) {
  return (
    <div className="space-y-1.5">
      {priced && <Lines quote={priced} hasTotal={hasTotal} />}
      {holds && <p className="text-xs text-muted">{holds}</p>}
      {warnings.map((warning) => (
        <p key={warning} className="flex gap-1.5 text-xs font-medium text-amber">
          <TriangleAlert className="mt-px size-3.5!" /> {warning}
        </p>
      ))}
    </div>
  );
}
