'use client';

import { useQueryClient } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import type { OnTap } from '@/components/chat/actions';
import { Request } from '@/components/chat/cards';
import { ToolRequest } from '@/components/chat/tool-request';
import { newId, type Send, useDesk, useSend } from '@/components/ops/desk-context';
import { Particulars, titleOf } from '@/components/ops/header';
import { conversationPath, hrefOf, Tabs } from '@/components/ops/page-parts';
import { ReplyBox } from '@/components/ops/thread/reply-box';
import { ThreadView } from '@/components/ops/thread/thread-view';
import { PanelsView } from '@/components/panels/panels';
import type { OnReveal } from '@/components/panels/revealable';
import { StoryDrawer, useStory } from '@/components/panels/story-drawer';
import { buttonClasses } from '@/components/ui/button';
import { ConversationPath } from '@/components/ui/conversation-path';
import { PeopleContext, usePeople } from '@/components/ui/people';
import { Status } from '@/components/ui/status';
import type { Source } from '@/lib/core/base/provenance';
import { type Subject, slotOf } from '@/lib/core/undo/edit-history';
import type { Dossier } from '@/lib/desk/dossier';
import { AddFact } from './add-fact';
import type { Revoke } from './private-link';
import { ProgramEditor } from './program-editor';
import { Timeline } from './timeline';
import { type Erase, Tools } from './tools';
import { Traces } from './traces';

const TABS = [
  [undefined, 'Chat and panels'],
  ['timeline', 'Timeline'],
  ['traces', 'Traces'],
  ['program', 'Program'],
] as const;

interface Props {
  dossier: Dossier;
  tab?: (typeof TABS)[number][0];
  pages: number;
  erase: Erase;
  revoke: Revoke;
}

export function DossierPage({ dossier, tab, pages, erase, revoke }: Props) {
  const { header, tasks } = dossier;
  const send = useSend(header.id);
  const path = conversationPath(header.id);
  return (
    <PeopleContext value={header.people}>
      <ConversationPath value={path}>
        <div className="relative flex min-w-0 flex-1 flex-col max-lg:overflow-y-auto">
          <div className="space-y-2 border-b border-line px-4 py-3">
            <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
              <h1 className="font-serif text-2xl">{titleOf(header)}</h1>
              <Status of={header.status} />
              <Tools dossier={dossier} send={send} erase={erase} revoke={revoke} />
            </div>
            <Particulars header={header} />
            <div className="flex flex-wrap items-center gap-2">
              <Tabs
                label="Views"
                className="mr-auto"
                tabs={TABS.map(([each, label]) => ({
                  href: hrefOf(path, { tab: each }),
                  label,
                  isCurrent: each === tab,
                }))}
              />
              {tasks.map(({ key, title }) => (
                <Link
                  key={key}
                  href={hrefOf('/ops', { of: header.id, task: key })}
                  prefetch={false}
                  className="flex min-h-7 items-center gap-1.5 rounded-lg bg-amber-soft px-2.5 text-sm font-medium text-amber hover:underline"
                >
                  <TriangleAlert className="size-3.5!" /> {title}
                </Link>
              ))}
            </div>
          </div>
          {tab === 'timeline' && <Timeline path={path} version={dossier.version} />}
          {tab === 'traces' && <Traces path={path} usage={dossier.usage} />}
          {tab === 'program' && <ProgramEditor program={dossier.program} send={send} />}
          {!tab && <Present dossier={dossier} pages={pages} send={send} />}
        </div>
      </ConversationPath>
    </PeopleContext>
  );
}

function Present({ dossier, pages, send }: Pick<Props, 'dossier' | 'pages'> & { send: Send }) {
  const { traveler } = usePeople();
  const {
    header: { id: conversationId },
    thread,
    panels,
    cards,
    toolCards,
  } = dossier;
  const path = conversationPath(conversationId);
  const { runTap, revealAnswer } = useDesk();
  const client = useQueryClient();
  const [selected, setSelected] = useState<Subject>();
  const [shown, setShown] = useState<Source>();
  const story = useStory(path, selected);
  const highlight = (selected && story.data?.source) || shown;

  const onReveal: OnReveal = async (field) => {
    const result = await revealAnswer({ conversationId, field });
    await client.invalidateQueries({ queryKey: [path] });
    return result;
  };

  const onTap: OnTap = async (tap, options) => {
    const result = await runTap({
      ...options,
      conversationId,
      id: newId(),
      tap,
      basedOn: selected && story.data?.version,
    });
    await client.invalidateQueries({ queryKey: [path] });
    return result;
  };

  function showInChat(source: Source) {
    setSelected(undefined);
    setShown(source);
  }

  return (
    <div className="min-h-0 flex-1 max-lg:contents lg:flex">
      <section aria-label="Chat" className="flex min-w-0 flex-col max-lg:h-[70dvh] max-lg:shrink-0 lg:flex-1">
        <ThreadView
          thread={thread}
          highlights={highlight && [highlight]}
          earlier={
            <Link
              href={hrefOf(path, { pages: pages + 1 })}
              prefetch={false}
              className={buttonClasses('link')}
            >
              Earlier messages
            </Link>
          }
        >
          {cards.length + toolCards.length > 0 && (
            <p className="text-xs text-muted">
              The {traveler} sees this card. Answer it only on their word; it is recorded under your name.
            </p>
          )}
          {cards.map((card) => (
            <Request key={`${card.approvalId} ${card.stage}`} card={card} onTap={onTap} />
          ))}
          {toolCards.map((card) => (
            <ToolRequest key={card.approvalId} card={card} onTap={onTap} />
          ))}
        </ThreadView>
        <ReplyBox thread={thread} send={send} />
      </section>
      <section
        aria-label="Panels"
        className="flex shrink-0 flex-col gap-2 border-line bg-sand p-3 lg:w-[36rem] lg:overflow-y-auto lg:border-l xl:w-[44rem]"
      >
        <div className="min-h-0 flex-1">
          <PanelsView panels={panels} selected={selected} onSelect={setSelected} onTap={onTap} />
        </div>
        <div>
          <AddFact evidenceKeys={dossier.evidenceKeys} awaited={dossier.awaited} send={send} />
        </div>
      </section>
      {selected && (
        <StoryDrawer
          key={slotOf(selected)}
          query={story}
          onClose={() => setSelected(undefined)}
          onTap={onTap}
          onSelect={setSelected}
          onShowInChat={showInChat}
          onReveal={onReveal}
        />
      )}
    </div>
  );
}
