import { addDays, addSeconds, dateIn, startOf } from '@/lib/core/base/calendar';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { ConversationStatus } from '@/lib/core/desk/status';
import { showDate } from '@/lib/core/forms/display';
import { rootOf } from '@/lib/core/lists/addresses';
import type { Runtime } from '@/lib/server/runtime';
import type { Tally } from '@/lib/store/desk-rows';
import { type Usage, usageOf } from './usage';

const QUIET_HOURS = 24;
const MOST_BARS = 8;
const FLAG_AGES = [
  ['Under an hour', 0, 1],
  ['1 to 4 hours', 1, 4],
  ['4 to 24 hours', 4, 24],
  ['1 to 3 days', 24, 72],
  ['Over 3 days', 72, Number.POSITIVE_INFINITY],
] as const;

const WAITS = [
  ['Under a second', 0, 1],
  ['1 to 2 seconds', 1, 2],
  ['2 to 5 seconds', 2, 5],
  ['5 to 15 seconds', 5, 15],
  ['Over 15 seconds', 15, Number.POSITIVE_INFINITY],
] as const;

export interface Bar {
  label: string;
  value: number;
}

export interface Overview {
  started: number;
  statuses: Partial<Record<ConversationStatus, number>>;
  goals: Bar[];
  stops: Bar[];
  refused: Bar[];
  corrected: Bar[];
  flagAges: Bar[];
  /** The conversations that had a reply or used a hosted model in the period. */
  active: number;
  usage: Usage;
  tokensByDay: Bar[];
  waits: Bar[];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const top = (bars: Bar[]) =>
  bars
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_BARS);

export async function readOverview(
  { store, conversations }: Pick<Runtime, 'store' | 'conversations'>,
  workflow: Workflow,
  days: number,
): Promise<Overview> {
  const now = conversations.now();
  const today = dateIn(workflow.timeZone, now);
  const fromDay = addDays(today, 1 - days);
  const { progress, stops, tallies, flags, active } = await store.figures({
    workflow: workflow.id,
    fromDay,
    from: startOf(fromDay, workflow.timeZone),
    quietSince: addSeconds(now, -QUIET_HOURS * 3600),
  });

  const started = (test: (group: (typeof progress)[number]) => boolean) =>
    sum(progress.filter(test).map(({ count }) => count));
  const tallied = (kind: Tally['kind'], test: (tally: Tally) => boolean) =>
    sum(tallies.filter((tally) => tally.kind === kind && test(tally)).map(({ amount }) => amount));
  const byField = (kind: Tally['kind']) =>
    top(
      [...workflow.fields.values()].map(({ address, label }) => ({
        label,
        value: tallied(kind, ({ key }) => key === address),
      })),
    );
  const hours = flags.map(({ since }) => (Date.parse(now) - Date.parse(since)) / 3_600_000);

  return {
    started: started(() => true),
    statuses: Object.fromEntries(
      progress.map(({ status }) => [status, started((group) => group.status === status)]),
    ),
    goals: [...workflow.goals.values()].map(({ key, title, when }) => ({
      label: when ? `${title} (where it applies)` : title,
      value: started(({ completeGoals }) => completeGoals.split(' ').includes(key)),
    })),
    stops: top(
      stops.map(({ asking, count }) => ({
        label:
          workflow.fields.get(asking)?.label ?? workflow.items.get(rootOf(asking))?.title ?? 'An added item',
        value: count,
      })),
    ),
    refused: byField('refused'),
    corrected: byField('corrected'),
    flagAges: FLAG_AGES.map(([label, from, to]) => ({
      label,
      value: hours.filter((age) => age >= from && age < to).length,
    })),
    active,
    usage: usageOf(tallies),
    tokensByDay: Array.from({ length: days }, (_, offset) => addDays(fromDay, offset)).map((date) => ({
      label: showDate(date, today),
      value: tallied('tokens', ({ day, key }) => day === date && key !== 'cached'),
    })),
    waits: WAITS.map(([label, from, to]) => ({
      label,
      value: tallied('replies', ({ key }) => Number(key) >= from && Number(key) < to),
    })),
  };
}
