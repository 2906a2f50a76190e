import { hrefOf, Page, Tabs } from '@/components/ops/page-parts';
import { wordOf } from '@/components/ui/status';
import { CONVERSATION_STATUSES } from '@/lib/core/desk/status';
import type { Overview } from '@/lib/desk/overview';
import { Bars, Columns, figure, Tile } from './charts';
import { UsageFigures } from './usage-figures';

interface Props {
  workflow: string;
  noun: string;
  days: string;
  workflows: { id: string; title: string }[];
  overview: Overview;
}

export function OverviewPage({ workflow, noun, days, workflows, overview }: Props) {
  const { started, statuses, usage, active } = overview;
  const href = (changes: { workflow?: string; days?: string }) =>
    hrefOf('/ops/overview', { workflow, days, ...changes });
  const tools = (
    <>
      {workflows.length > 1 && (
        <Tabs
          label="Workflow"
          tabs={workflows.map(({ id, title }) => ({
            href: href({ workflow: id }),
            label: title,
            isCurrent: id === workflow,
          }))}
        />
      )}
      <Tabs
        label="Period"
        tabs={['7', '30', '90'].map((each) => ({
          href: href({ days: each }),
          label: `${each} days`,
          isCurrent: each === days,
        }))}
      />
    </>
  );
  const totals = [
    { label: 'Started', value: started },
    ...CONVERSATION_STATUSES.map((status) => ({ label: wordOf(status), value: statuses[status] ?? 0 })),
  ];
  return (
    <Page title="Overview" tools={tools}>
      <dl className="grid grid-cols-3 gap-3 lg:grid-cols-6">
        {totals.map(({ label, value }) => (
          <div key={label} className="rounded-xl border border-line bg-card px-3 py-3 sm:px-4">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-serif text-3xl">{figure(value)}</dd>
          </div>
        ))}
      </dl>
      <div className="grid gap-3 md:grid-cols-2 xl:grid-cols-3">
        <Bars
          title="Progress through the goals"
          caption={`Of the ${noun}s started, how many have completed each`}
          bars={overview.goals}
          whole={started}
          none="No goal has been completed in this period."
        />
        <Bars
          title="Where people stop"
          caption={`The open question of ${noun}s that ended, or have been quiet for a day`}
          bars={overview.stops}
          tone="bg-amber"
          none="Nobody has stopped halfway."
        />
        <Bars
          title="Flag age"
          caption="The flags that are open now"
          bars={overview.flagAges}
          tone="bg-amber"
          none="No flag is open."
        />
        <Bars
          title="Most refused fields"
          caption="Writes that a schema, a rule or a quote did not allow"
          bars={overview.refused}
          none="No answer has been refused."
        />
        <Bars
          title="Most corrected fields"
          caption="Answers that were replaced by another value"
          bars={overview.corrected}
          none="No answer has been corrected."
        />
        <Columns
          title="Tokens"
          caption={`${figure(usage.input)} in and ${figure(usage.output)} out, for every agent`}
          bars={overview.tokensByDay}
          none="None in this period. The built-in model uses no tokens."
        />
        <Bars
          title="Time to reply"
          caption="From a message, or the last of several in a row, to the whole reply"
          bars={overview.waits}
          none="No message has been answered in this period."
        />
        <Tile
          title="A conversation, on average"
          caption={`Over the ${figure(active)} that were active. The Traces tab of each has its own`}
        >
          <UsageFigures usage={usage} among={active} />
        </Tile>
      </div>
    </Page>
  );
}
