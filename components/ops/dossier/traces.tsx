import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { UsageFigures } from '@/components/ops/overview/usage-figures';
import { Empty, LABEL } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { usePeople } from '@/components/ui/people';
import { Problem } from '@/components/ui/problem';
import { read } from '@/components/ui/read';
import type { Trace } from '@/lib/agent/trace';
import type { ModelInput } from '@/lib/agent/turn-events';
import { capitalise } from '@/lib/core/base/prose';
import type { TurnTraces } from '@/lib/desk/turn-traces';
import type { Usage } from '@/lib/desk/usage';

const RUNS_A_PAGE = 40;
const MOST_RUNS = 1000;

export function Traces({ path, usage }: { path: string; usage?: Usage }) {
  const { traveler } = usePeople();
  const [limit, setLimit] = useState(RUNS_A_PAGE);
  const { data, isPending } = useQuery({
    queryKey: [path, 'traces', limit],
    queryFn: ({ signal }) =>
      read<{ turns: TurnTraces[]; hasEarlier: boolean }>(`${path}/traces?limit=${limit}`, signal),
    placeholderData: keepPreviousData,
  });
  if (!data)
    return (
      <Empty title={isPending ? 'Loading…' : 'The traces could not be loaded'}>
        {!isPending && 'Reload the page to try again.'}
      </Empty>
    );
  if (data.turns.length === 0)
    return (
      <Empty title="No traces yet">
        Each turn leaves one here, until a memory of this {traveler}’s is forgotten.
      </Empty>
    );
  return (
    <div className="relative flex-1 lg:overflow-y-auto">
      <div className="mx-auto max-w-5xl space-y-2 p-4 text-sm">
        {usage && <UsageFigures usage={usage} />}
        <p className="text-muted">Newest first. Open a turn for its model input, tool calls and refusals.</p>
        {data.turns.map(({ id, title, runs }) => (
          <details key={id} className="rounded-xl border border-line bg-card">
            <summary className="cursor-pointer rounded-xl px-4 py-2.5">
              <span className="inline-flex w-[calc(100%-1.5rem)] flex-wrap justify-between gap-x-4">
                <span className="line-clamp-1 min-w-48 flex-1 font-medium">{title}</span>
                <Figures runs={runs} />
              </span>
            </summary>
            <div className="space-y-4 border-t border-line p-4">
              {runs.map((run, index) => (
                <Run key={index} run={run} isBeneath={index > 0 && run.agent !== 'concierge'} />
              ))}
            </div>
          </details>
        ))}
        {data.hasEarlier && limit < MOST_RUNS && (
          <Button look="tool" onClick={() => setLimit(limit + RUNS_A_PAGE)}>
            Earlier turns
          </Button>
        )}
      </div>
    </div>
  );
}

/** Why a turn has no reply, or only a part of one. */
const CUT_SHORT: Partial<Record<Trace['outcome'], string>> = {
  joined: 'Answered with the next message',
  stopped: 'Stopped',
  interrupted: 'Interrupted',
};

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

function Figures({ runs }: { runs: Trace[] }) {
  const calls = runs.flatMap(({ loops }) => loops.flatMap((loop) => loop.calls));
  const tokens = calls.reduce(
    (sum, { usage }) => sum + (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0),
    0,
  );
  const refusals = new Set(runs.flatMap((run) => run.refusals.map(({ message }) => message))).size;
  const { outcome } = runs.findLast(({ agent }) => agent === 'concierge') ?? {};
  const others = [...new Set(runs.map(({ agent }) => agent))].filter((agent) => agent !== 'concierge');
  const cutShort = outcome && CUT_SHORT[outcome];
  return (
    <span className="tabular-nums text-muted">
      {cutShort && <span className="font-medium">{cutShort} · </span>}
      {refusals > 0 && <span className="font-medium text-amber">{counted(refusals, 'refusal')} · </span>}
      {others.length > 0 && runs.length > 1 && `with ${others.join(', ')} · `}
      {counted(calls.length, 'model call')} · {counted(tokens, 'token')} · {runs[0]?.ms} ms
    </span>
  );
}

function Run({ run, isBeneath }: { run: Trace; isBeneath: boolean }) {
  const { agent, outcome, refusals, loops } = run;
  return (
    <section
      aria-label={capitalise(agent)}
      className={`space-y-2 ${isBeneath ? 'ml-2 border-l-2 border-line pl-4' : ''}`}
    >
      <div className="flex flex-wrap justify-between gap-x-4">
        <h2 className="font-medium">
          {capitalise(agent)} · {outcome}
        </h2>
        <Figures runs={[run]} />
      </div>
      {[
        ...new Set(
          refusals.map(
            ({ target, code, message }) => `${target ?? 'A write'} was refused (${code}): ${message}`,
          ),
        ),
      ].map((text) => (
        <p key={text} className="rounded-lg bg-amber-soft px-3 py-1.5">
          {text}
        </p>
      ))}
      {loops.length === 0 && <p className="text-muted">No model was needed.</p>}
      {loops.map(({ model, input, calls, error }, place) => (
        <div key={place} className="space-y-2">
          <Folded title={`Input to ${model}, with the tools ${input.tools.join(', ')}`}>
            {asText(input)}
          </Folded>
          {calls.map(
            (
              { ms, usage: { inputTokens = 0, cachedTokens = 0, outputTokens = 0 }, text, toolCalls },
              index,
            ) => (
              <div key={index} className="space-y-1.5">
                <h3 className={LABEL}>
                  Call {index + 1} · {ms} ms · {inputTokens} tokens in ({cachedTokens} cached), {outputTokens}{' '}
                  out
                </h3>
                {toolCalls.map(({ name, input: given, output }) => (
                  <Folded
                    key={JSON.stringify([name, given])}
                    title={`Tool call: ${name}`}
                  >{`${JSON.stringify(given, withoutEmpty, 2)}\n\n→ ${JSON.stringify(output, null, 2)}`}</Folded>
                ))}
                {text && <p className="whitespace-pre-wrap">{text}</p>}
              </div>
            ),
          )}
          <Problem>{error}</Problem>
        </div>
      ))}
    </section>
  );
}

const withoutEmpty = (_: string, value: unknown) =>
  Array.isArray(value) && value.length === 0 ? undefined : value;

export function asText({ system, messages }: ModelInput): string {
  const parts = messages.map(({ role, content }) => {
    const text =
      typeof content === 'string'
        ? content
        : content.map((part) => ('text' in part ? part.text : JSON.stringify(part))).join('');
    return `[${role}]\n${text}`;
  });
  return [...(system ? [`[system]\n${system}`] : []), ...parts].join('\n\n');
}

function Folded({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="rounded-lg bg-sand">
      <summary className="cursor-pointer rounded-lg px-3 py-1.5">{title}</summary>
      <pre className="whitespace-pre-wrap px-3 pb-3 text-xs leading-relaxed">{children}</pre>
    </details>
  );
}
