'use client';

import { CircleCheck, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { Empty, Tabs } from '@/components/ops/page-parts';
import { capitalise } from '@/lib/core/base/prose';
import type { StudioView } from '@/lib/studio/studio';
import type { Practice, StudioActions } from './actions';
import { DiagramView } from './diagram';
import { Playground } from './playground';
import { Problems } from './problems';
import { RehearsalPane } from './rehearsal';
import { SourceView } from './source';
import { studioPath, TABS, type Tab } from './tabs';

interface Props {
  studio: StudioView;
  tab: Tab;
  line?: number;
  model?: string;
  isEditable: boolean;
  actions: StudioActions;
}

export function StudioPage({ studio, tab, line, model, isEditable, actions }: Props) {
  const { key, all, serving, problems, isBroken, isStale } = studio;
  // It outlasts a change of tab.
  const [practice, setPractice] = useState<Practice>();
  const unserved = (
    <Empty title="This workflow has never loaded">Mend what Check lists, and it will appear here.</Empty>
  );

  const panes: Record<Tab, ReactNode> = {
    diagram: serving ? <DiagramView diagram={serving.diagram} /> : unserved,
    source: <SourceView studio={studio} line={line} isEditable={isEditable} actions={actions} />,
    check:
      problems.length > 0 ? (
        <div className="mx-auto w-full max-w-4xl overflow-y-auto p-4">
          <Problems workflow={key} problems={problems} />
        </div>
      ) : (
        <Empty title="Nothing is wrong">
          No key is there twice, no link dangles, no condition waits for itself, every item can be satisfied,
          every preparation rule has its fact, and a model can fill every field.
        </Empty>
      ),
    rehearsal: <RehearsalPane studio={studio} isEditable={isEditable} rehearse={actions.rehearseEdit} />,
    playground: serving ? (
      <Playground
        serving={serving}
        model={model}
        practice={practice}
        setPractice={setPractice}
        actions={actions}
      />
    ) : (
      unserved
    ),
  };

  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-1 border-b border-line px-4 py-2">
        <h1 className="font-serif text-xl">{serving?.workflow.title ?? key}</h1>
        <Tabs
          label="Studio"
          tabs={TABS.map((each) => ({
            href: studioPath(key, each),
            label: capitalise(each),
            isCurrent: each === tab,
            count: (each === 'check' && problems.length) || undefined,
          }))}
        />
        <p className="flex items-center gap-1.5 text-sm text-muted">
          {serving && (
            <>
              <CircleCheck className="text-lake" /> Serving version {serving.workflow.version}
            </>
          )}
        </p>
        {all.length > 1 && (
          <Tabs
            label="Workflows"
            className="lg:ml-auto"
            tabs={all.map((each) => ({
              href: studioPath(each.key, tab),
              label: each.title + (each.isBroken ? ' (broken)' : ''),
              isCurrent: each.key === key,
            }))}
          />
        )}
      </div>
      <div role="status">
        {isBroken && (
          <Banner href={studioPath(key, 'check')} link="See why">
            {serving
              ? 'The saved definition is broken, so the last good one is still serving.'
              : 'The definition is broken.'}
          </Banner>
        )}
        {isStale && (
          <Banner href={studioPath(key, 'rehearsal')} link="Rehearse them">
            Files have changed since the server started. A restart ships them.
          </Banner>
        )}
      </div>
      <div className="flex min-h-0 flex-1 flex-col">{panes[tab]}</div>
    </div>
  );
}

function Banner({ href, link, children }: { href: string; link: string; children: string }) {
  return (
    <p className="flex flex-wrap items-center gap-x-2 bg-amber-soft px-4 py-2 text-sm">
      <TriangleAlert className="text-amber" /> {children}
      <Link href={href} prefetch={false} className="font-medium underline">
        {link}
      </Link>
    </p>
  );
}
