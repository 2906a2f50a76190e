import type { ReactNode } from 'react';
import type { Bar } from '@/lib/desk/overview';

export const figure = (value: number) => value.toLocaleString('en-GB');
const share = (value: number, whole: number) => `${(100 * value) / (whole || 1)}%`;
const largest = (bars: Bar[]) => Math.max(0, ...bars.map(({ value }) => value));

interface ChartProps {
  title: string;
  caption: string;
  bars: Bar[];
  /** Shown when every value is nought. */
  none: string;
}

export function Tile({
  title,
  caption,
  children,
}: Pick<ChartProps, 'title' | 'caption'> & { children: ReactNode }) {
  return (
    <section
      aria-label={title}
      className="flex min-w-0 flex-col gap-3 rounded-xl border border-line bg-card p-4 text-sm"
    >
      <div>
        <h2 className="font-serif text-lg">{title}</h2>
        <p className="text-xs text-muted">{caption}</p>
      </div>
      {children}
    </section>
  );
}

function Frame({ bars, none, children, ...heading }: ChartProps & { children: ReactNode }) {
  return (
    <Tile {...heading}>
      {largest(bars) > 0 ? children : <p className="m-auto max-w-64 py-8 text-center text-muted">{none}</p>}
    </Tile>
  );
}

/** A list that is also a chart, so it reads aloud and prints as it is. */
export function Bars({ whole, tone = 'bg-lake', ...chart }: ChartProps & { whole?: number; tone?: string }) {
  return (
    <Frame {...chart}>
      <dl className="space-y-2">
        {chart.bars.map(({ label, value }) => (
          <div key={label} className="grid grid-cols-[42%_1fr] items-center gap-3">
            <dt className="leading-tight">{label}</dt>
            <dd className="flex items-center gap-2">
              <span className="h-3 flex-1 rounded-sm bg-sand">
                <span
                  className={`block h-full rounded-sm ${tone}`}
                  style={{ width: share(value, whole ?? largest(chart.bars)) }}
                />
              </span>
              <span className="w-11 text-right font-medium tabular-nums">{figure(value)}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Frame>
  );
}

export function Columns(chart: ChartProps) {
  const { bars } = chart;
  return (
    <Frame {...chart}>
      <p className="text-xs text-muted">Most in a day: {figure(largest(bars))}</p>
      <ol className="flex h-32 items-end gap-px border-b border-edge">
        {bars.map(({ label, value }) => (
          <li
            key={label}
            title={`${label}: ${figure(value)}`}
            className="flex-1 rounded-t-sm bg-lake"
            style={{ height: share(value, largest(bars)) }}
          >
            <span className="sr-only">
              {label}: {figure(value)}
            </span>
          </li>
        ))}
      </ol>
      <p className="-mt-2 flex justify-between text-xs text-muted">
        <span>{bars[0]?.label}</span>
        <span>{bars.at(-1)?.label}</span>
      </p>
    </Frame>
  );
}
