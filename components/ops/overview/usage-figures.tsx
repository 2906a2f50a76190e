import type { Usage } from '@/lib/desk/usage';
import { figure } from './charts';

/** One conversation's figures, or the mean of `among` of them. */
export function UsageFigures({ usage, among = 1 }: { usage: Usage; among?: number }) {
  const { input, output, cached, calls, replies, waitedMs } = usage;
  const per = (amount: number, whole: number, show: (ratio: number) => string) =>
    whole > 0 ? show(amount / whole) : '–';
  const figures = [
    ['Tokens', per(input + output, among, (tokens) => figure(Math.round(tokens)))],
    ['Input from the cache', per(cached, input, (share) => `${Math.round(share * 100)}%`)],
    ['Hosted calls per reply', per(calls, replies, (each) => each.toFixed(1))],
    [
      'Mean time to reply',
      per(waitedMs, replies, (ms) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`)),
    ],
  ];
  return (
    <div className="@container">
      <dl className="grid grid-cols-2 gap-3 @xl:grid-cols-4">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-serif text-2xl">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 text-xs text-muted">
        A call that is cut off, as by a further message, is not counted. A provider may still bill it.
      </p>
    </div>
  );
}
