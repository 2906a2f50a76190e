import { BookOpen, UserRound } from 'lucide-react';
import { use, useRef } from 'react';
import { filesNoteFor } from '@/components/files/note';
import { PrivacyPolicy } from '@/components/ui/brand';
import { Button, buttonClasses } from '@/components/ui/button';
import { ConversationPath } from '@/components/ui/conversation-path';
import { PageLink } from '@/components/ui/page-link';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import { CallBar } from '@/components/voice/call-bar';
import { useCall } from '@/components/voice/use-call';
import { WidgetContext } from '@/components/widget/widget-context';
import type { Citation } from '@/lib/core/base/provenance';
import { IN_DOUBT } from '@/lib/core/base/refusal';
import type { VoiceOffer } from '@/lib/server/voice/protocol';
import type { ConversationView } from '@/lib/traveler/views';
import type { ChatActions, OnTap } from './actions';
import { ConciergeBubble, TravelerBubble } from './bubbles';
import { Cards } from './cards';
import { Composer } from './composer';
import { ControlsView } from './controls';
import { ExchangeView } from './exchange';
import { takeDraft } from './handover';
import { useMessages } from './use-messages';
import { useStickToBottom } from './use-stick-to-bottom';
import { useTap } from './use-tap';

interface Props {
  conversationId: string;
  workflowId: string;
  /** Shown while nothing has been said. */
  greeting: string;
  noun: string;
  footnote: string;
  voice?: VoiceOffer;
  view: ConversationView;
  highlight?: Partial<Citation>;
  isConnected: boolean;
  actions: ChatActions;
  onTap: OnTap;
  onShowEarlier: () => void;
  refresh: () => Promise<unknown>;
}

export function Chat(props: Props) {
  const { workflowId, voice, view, highlight, isConnected, actions, onTap } = props;
  const { exchanges, controls, ended, takenOverBy } = view;
  const { send, drop, unsaved, answering, preview } = useMessages({
    ...props,
    exchanges,
    isKept: !view.hasSensitive,
  });
  const { scroller, stick } = useStickToBottom();
  const stop = useAction(actions.stop);
  const controlsPlace = useRef<HTMLDivElement>(null);

  function sendAndShow(message: Parameters<typeof send>[0]) {
    send(message);
    stick();
    return true;
  }

  const path = use(ConversationPath);
  async function showSent() {
    await props.refresh();
    stick();
  }

  const widget = use(WidgetContext);
  const call = useCall({
    conversationId: props.conversationId,
    offer: voice,
    exchanges,
    answering,
    // The microphone must not stay open behind a closed widget.
    isEnded: ended !== undefined || widget?.isClosed === true,
    sendSpoken: (text) => sendAndShow({ text, isSpoken: true }),
  });

  /** The tapped control is gone afterwards, so the keyboard's place moves to the next ones. */
  const answerByTap: OnTap = async (...tap) => {
    const result = await onTap(...tap);
    if (result.ok && document.activeElement?.tagName !== 'TEXTAREA')
      controlsPlace.current?.focus({ preventScroll: true });
    stick();
    return result;
  };
  const askTeam = useTap(answerByTap);
  const footer = useTap(answerByTap);

  return (
    <section aria-label="Chat" className="flex min-h-0 min-w-0 flex-1 flex-col">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <div ref={scroller} tabIndex={0} className="relative flex-1 overflow-y-auto -outline-offset-2">
        <div className="mx-auto max-w-3xl space-y-4 px-4 py-6 sm:px-8">
          {view.hasEarlier && (
            <Button look="quiet" className="w-full" onClick={props.onShowEarlier}>
              Show earlier messages
            </Button>
          )}
          <div role="log" aria-label="Conversation" className="space-y-6">
            {exchanges.length === 0 && (
              <ConciergeBubble>
                <p className="leading-relaxed">{props.greeting}</p>
              </ConciergeBubble>
            )}
            {exchanges.map((exchange) => (
              <ExchangeView
                key={exchange.change}
                exchange={exchange}
                workflowId={workflowId}
                highlight={exchange.message?.id === highlight?.messageId ? highlight?.span : undefined}
                preview={answering && exchange.message?.id === answering ? preview : undefined}
                onTap={onTap}
              />
            ))}
          </div>
          <div ref={controlsPlace} tabIndex={-1} className="space-y-4 outline-none">
            {controls && !answering && (
              <ControlsView
                key={controls.question}
                controls={controls}
                isAsked={view.isAsked}
                onTap={answerByTap}
              />
            )}
            {view.offersPerson && !answering && (
              <div className="flex flex-wrap gap-2 sm:pl-10">
                {view.suggestedSections.map((text) => (
                  <Button key={text} className="text-left" onClick={() => sendAndShow({ text })}>
                    <BookOpen /> {text}
                  </Button>
                ))}
                <Button onClick={() => askTeam.run({ type: 'ask-team' })}>
                  <UserRound /> Ask a person
                </Button>
                {askTeam.notice}
              </div>
            )}
            <Cards view={view} onTap={answerByTap} />
          </div>
          {unsaved.map(({ id, text, isSpoken, problem }) => (
            <div key={id} className="space-y-1.5">
              <TravelerBubble text={text} />
              {problem && (
                <div className="flex flex-wrap items-center justify-end gap-x-3">
                  <Problem>{problem === IN_DOUBT ? problem : `Not sent. ${problem}`}</Problem>
                  <Button look="link" onClick={() => sendAndShow({ id, text, isSpoken })}>
                    Retry
                  </Button>
                  <Button look="link" onClick={() => drop(id)}>
                    Discard
                  </Button>
                </div>
              )}
            </div>
          ))}
        </div>
      </div>
      <div className="mx-auto w-full max-w-3xl space-y-2 px-3 pb-2 sm:px-8 sm:pb-3">
        <Problem>{answering && stop.problem}</Problem>
        {view.isBlocked && (
          <p role="status" className="rounded-xl bg-amber-soft p-3 text-sm">
            A fault on our side is holding up the checklist. Your answers are still saved.
          </p>
        )}
        {footer.notice}
        {voice && <CallBar call={call} offer={voice} />}
        {ended ? (
          <p className="flex flex-wrap items-center justify-between gap-3 rounded-[1.75rem] border border-line bg-card py-2 pr-2 pl-5">
            This {props.noun} is {ended.as}.
            {ended.mayReopen ? (
              <Button onClick={() => footer.run({ type: 'reopen-conversation' })}>Reopen it</Button>
            ) : (
              <PageLink
                href={`/?workflow=${encodeURIComponent(workflowId)}`}
                className={buttonClasses('chip')}
              >
                Start a new one
              </PageLink>
            )}
          </p>
        ) : (
          <Composer
            placeholder={takenOverBy ? `Write to ${takenOverBy}` : 'Answer, or ask anything'}
            draftKey={view.hasSensitive ? undefined : `draft:${props.conversationId}`}
            takeDraft={() => takeDraft(props.conversationId)}
            onSend={(text) => sendAndShow({ text })}
            uploads={{ url: `${path}/files`, onSent: showSent }}
            filesNote={filesNoteFor(props.noun)}
            onCall={voice && !call.view ? call.start : undefined}
            onStop={answering && !takenOverBy ? () => stop.run({ messageId: answering }) : undefined}
          />
        )}
        <div className="flex min-h-6 flex-wrap items-center justify-center gap-x-2 text-xs text-muted">
          <p role="status">
            {isConnected
              ? !ended && !(call.view && voice?.kind === 'hosted') && props.footnote
              : 'Connection lost. Reconnecting…'}
          </p>
          {!ended && !takenOverBy && !view.hasAskedForPerson && (
            <Button look="link" className="text-xs!" onClick={() => footer.run({ type: 'ask-person' })}>
              Talk to a person
            </Button>
          )}
          <PrivacyPolicy className="py-1 underline underline-offset-2" />
        </div>
      </div>
    </section>
  );
}
