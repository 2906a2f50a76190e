'use client';

import { generateId } from 'ai';
import { BookHeart, ChevronUp, ScrollText } from 'lucide-react';
import Link from 'next/link';
import { useCallback, useEffect, useState } from 'react';
import type { ChatActions, OnTap } from '@/components/chat/actions';
import { Chat } from '@/components/chat/chat';
import { PanelsView } from '@/components/panels/panels';
import { Progress } from '@/components/panels/progress';
import { StoryDrawer, useStory } from '@/components/panels/story-drawer';
import { Brand } from '@/components/ui/brand';
import { buttonClasses } from '@/components/ui/button';
import { Drawer } from '@/components/ui/drawer';
import { Reads } from '@/components/ui/read';
import type { TapRequest } from '@/lib/agent/tap';
import { type Subject, slotOf } from '@/lib/core/edit-history';
import type { Source } from '@/lib/core/events';
import type { Result } from '@/lib/core/refusal';
import type { ConversationView } from '@/lib/server/traveler-views';
import type { VoiceOffer } from '@/lib/server/voice/protocol';
import { Missing } from './missing';
import { PrivateLink } from './private-link';
import { useLiveView } from './use-live-view';
import { introOf, type WorkflowFace } from './workflow-face';

interface Props {
  id: string;
  workflow: WorkflowFace;
  /** The hosted model's name. Absent for the built-in one. */
  model?: string;
  voice?: VoiceOffer;
  link: string;
  /** This browser began the conversation, and its workflow remembers. */
  hasMemory: boolean;
  initial: ConversationView;
  actions: ChatActions & {
    tap(input: TapRequest & { from: 'tap' | 'panel' }): Promise<Result<unknown>>;
  };
}

export function ConversationPage(props: Props) {
  return (
    <Reads>
      <Conversation {...props} />
    </Reads>
  );
}

function Conversation({ id, workflow, model, voice, link, hasMemory, initial, actions }: Props) {
  const { view, refresh, isConnected, showEarlier } = useLiveView(id, initial);
  const [isSheetOpen, setIsSheetOpen] = useState(false);
  const [selected, setSelected] = useState<Subject>();
  const [shownInChat, setShownInChat] = useState<Source>();
  const storyQuery = useStory(`/c/${id}`, selected);
  const story = storyQuery.data;

  const tap = useCallback(
    async (input: Omit<Parameters<Props['actions']['tap']>[0], 'id'>) => {
      const result = await actions.tap({ ...input, id: generateId() });
      await refresh();
      return result;
    },
    [actions, refresh],
  );
  const tapInChat = useCallback<OnTap>(
    (input, options) => tap({ ...options, tap: input, from: 'tap' }),
    [tap],
  );

  // A hidden tab reads nothing, so a view that holds the news has been in front of the traveler.
  const unseenAt = view?.hasUnseenNews ? view.version : undefined;
  useEffect(() => {
    if (unseenAt && !document.hidden) tapInChat({ type: 'mark-seen' }).catch(() => {});
  }, [unseenAt, tapInChat]);

  const highlight = selected ? story?.source : shownInChat;
  const isHighlightLoaded = view?.exchanges.some(({ message }) => message?.id === highlight?.messageId);
  useEffect(() => {
    if (highlight?.messageId && !isHighlightLoaded && view?.hasEarlier) showEarlier();
  });

  if (!view) return <Missing />;

  function select(subject: Subject) {
    setShownInChat(undefined);
    setSelected(subject);
  }
  function showInChat(source: Source) {
    setSelected(undefined);
    setIsSheetOpen(false);
    setShownInChat(source);
  }
  const panels = <PanelsView panels={view.panels} selected={selected} onSelect={select} />;

  return (
    <div className="flex h-dvh flex-col">
      <header className="flex h-14 shrink-0 items-center gap-3 border-b border-line pr-2 pl-4 md:gap-5 lg:h-16 lg:px-6">
        <Brand compact home={`/?workflow=${encodeURIComponent(workflow.id)}`} />
        <div className="min-w-0 flex-1 items-baseline gap-3 border-line md:flex md:border-l md:pl-5">
          <h1 className="shrink-0 truncate font-serif text-lg leading-tight">{workflow.title}</h1>
          <p className="truncate text-xs text-muted md:text-sm">{view.summary}</p>
        </div>
        <div className="hidden w-64 lg:flex">
          <Progress {...view.panels.progress} />
        </div>
        <div className="flex shrink-0">
          <Link href={`/c/${id}/summary`} prefetch={false} className={buttonClasses('quiet')}>
            <ScrollText />
            <span className="max-sm:sr-only">Summary</span>
          </Link>
          {hasMemory && (
            <Link href="/memory" prefetch={false} title="What we remember" className={buttonClasses('quiet')}>
              <BookHeart />
              <span className="max-xl:sr-only">What we remember</span>
            </Link>
          )}
          <PrivateLink link={link} noun={workflow.noun} />
        </div>
      </header>
      <main className="flex min-h-0 flex-1 max-lg:flex-col">
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setIsSheetOpen(true)}
          className="flex h-11 shrink-0 items-center gap-4 border-b border-line bg-card px-4 -outline-offset-2 lg:hidden"
        >
          <Progress {...view.panels.progress} />
          <span className="flex items-center gap-1 text-sm font-medium text-lake">
            Your {workflow.noun} <ChevronUp />
          </span>
        </button>
        <Chat
          conversationId={id}
          workflowId={workflow.id}
          greeting={introOf(workflow)}
          noun={workflow.noun}
          footnote={`Replies come from ${view.takenOverBy ?? model ?? 'the built-in model'}.`}
          voice={voice}
          view={view}
          highlight={highlight}
          isConnected={isConnected}
          actions={actions}
          onTap={tapInChat}
          onShowEarlier={showEarlier}
          refresh={refresh}
        />
        <aside
          aria-label={`Your ${workflow.noun}`}
          className="relative hidden w-[36rem] shrink-0 overflow-y-auto border-l border-line bg-sand p-4 lg:block xl:w-[42rem]"
        >
          {panels}
        </aside>
      </main>
      {isSheetOpen && (
        <Drawer title={`Your ${workflow.noun}`} onClose={() => setIsSheetOpen(false)}>
          {panels}
        </Drawer>
      )}
      {selected && (
        <StoryDrawer
          key={slotOf(selected)}
          query={storyQuery}
          onClose={() => setSelected(undefined)}
          onTap={(input, options) => tap({ ...options, tap: input, from: 'panel', basedOn: story?.version })}
          onSelect={select}
          onShowInChat={showInChat}
        />
      )}
    </div>
  );
}
