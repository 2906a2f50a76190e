import { useQuery, useQueryClient } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { SaveScenario } from '@/components/ops/dossier/save-scenario';
import { asText, Traces } from '@/components/ops/dossier/traces';
import { Empty, LABEL } from '@/components/ops/page-parts';
import { IsStaff } from '@/components/panels/provenance';
import { Workspace, type WorkspaceProps } from '@/components/traveler/workspace';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { read } from '@/components/ui/read';
import { useAction } from '@/components/ui/use-action';
import type { OutsideMove } from '@/lib/engine/playground';
import type { Backstage } from '@/lib/studio/backstage';
import type { StudioView } from '@/lib/studio/studio';
import type { Practice, StudioActions } from './actions';

interface Props {
  serving: NonNullable<StudioView['serving']>;
  model?: string;
  practice?: Practice;
  setPractice: (practice: Practice) => void;
  actions: StudioActions;
}

export function Playground({ serving: { workflow, digest }, model, practice, setPractice, actions }: Props) {
  const start = useAction(async () => {
    const started = await actions.startPractice({ workflow: workflow.id });
    if (started.ok) setPractice(started.value);
    return started;
  });
  const startIfNone = useEffectEvent(() => practice || start.run(undefined));
  useEffect(() => void startIfNone(), []);

  const chat = practice?.id ?? '';
  const path = `/studio/chats/${chat}`;
  const client = useQueryClient();
  // An edit can change the wording without changing the conversation.
  useEffect(() => void client.invalidateQueries({ queryKey: [path] }), [client, path, digest]);
  const bound = useMemo<WorkspaceProps['actions']>(
    () => ({
      send: (input) => actions.sendInPractice({ ...input, chat }),
      follow: (input) => actions.followInPractice({ ...input, chat }),
      stop: (input) => actions.stopInPractice({ ...input, chat }),
      tap: (input) => actions.tapInPractice({ ...input, chat }),
    }),
    [actions, chat],
  );

  const again = (
    <Button look="tool" onClick={() => start.run(undefined)}>
      <RotateCcw /> New chat
    </Button>
  );
  if (!practice) return <Empty title={start.problem ?? 'Starting a chat…'}>{start.problem && again}</Empty>;
  return (
    <IsStaff value={false}>
      <Workspace
        key={chat}
        {...practice}
        path={path}
        workflow={workflow}
        model={model}
        actions={bound}
        missing={
          <Empty title="This chat is gone">
            Playground chats last only until the server restarts. {again}
          </Empty>
        }
        beside={(panels, { exchanges }) => (
          <Beside path={path} panels={panels} move={(move) => actions.moveInPractice({ chat, move })}>
            {again}
            {exchanges.length > 0 && <SaveScenario path={path} label="Save as scenario" />}
          </Beside>
        )}
      />
    </IsStaff>
  );
}

const PANES = ['Panels', 'Trace', 'Prompt'] as const;

function Beside({
  path,
  panels,
  move,
  children,
}: {
  path: string;
  panels: ReactNode;
  move: (move: OutsideMove) => ReturnType<StudioActions['moveInPractice']>;
  children: ReactNode;
}) {
  const [pane, setPane] = useState<(typeof PANES)[number]>('Panels');
  const { data } = useQuery({
    queryKey: [path, 'backstage'],
    queryFn: ({ signal }) => read<Backstage>(`${path}/backstage`, signal),
  });
  const outside = useAction(move);
  return (
    <div className="flex min-h-full flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto flex gap-1">
          {PANES.map((each) => (
            <Button
              key={each}
              look="bare"
              aria-pressed={each === pane}
              onClick={() => setPane(each)}
              className="min-h-8 rounded-lg px-2.5 text-sm text-muted aria-pressed:bg-lake-soft aria-pressed:font-medium aria-pressed:text-lake"
            >
              {each}
            </Button>
          ))}
        </div>
        {children}
      </div>
      <p className="text-xs text-muted">
        Nothing here is stored, sent, or shown at the desk. Checkpoints run, and hooks don’t.
      </p>
      {data && data.awaited.length > 0 && (
        <section
          aria-label="The other side"
          className="space-y-1.5 rounded-xl border border-line bg-card p-3 text-sm"
        >
          <h2 className={LABEL}>Play the other side</h2>
          {data.awaited.map(({ title, moves }) => (
            <div key={title} className="flex items-center gap-2">
              <p className="min-w-0 flex-1 truncate">{title}</p>
              {moves.map(({ label, move }) => (
                <Button key={label} look="tool" onClick={() => outside.run(move)}>
                  {label}
                </Button>
              ))}
            </div>
          ))}
          <Problem>{outside.problem}</Problem>
        </section>
      )}
      {pane === 'Panels' && <div className="flex-1">{panels}</div>}
      {pane === 'Trace' && <Traces path={path} />}
      {pane === 'Prompt' && <Prompt backstage={data ?? undefined} />}
    </div>
  );
}

function Prompt({ backstage }: { backstage?: Backstage }) {
  if (!backstage?.prompt)
    return <Empty title="No turn yet">Send a message, and all that the model was given appears here.</Empty>;
  const tools = backstage.tools.map((tool) => `[tool]\n${JSON.stringify(tool)}`);
  const text = [asText(backstage.prompt), ...tools].join('\n\n');
  return (
    <section aria-label="Prompt" className="space-y-2">
      <h2 className={LABEL}>The latest turn’s first call · {(new Blob([text]).size / 1000).toFixed(1)} kB</h2>
      <pre className="whitespace-pre-wrap rounded-xl border border-line bg-card p-3 text-xs leading-relaxed">
        {text}
      </pre>
    </section>
  );
}
