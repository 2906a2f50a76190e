'use client';

import { generateId } from 'ai';
import { ArrowUpRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, useTransition } from 'react';
import { Composer } from '@/components/chat/composer';
import { handoverTo } from '@/components/chat/handover';
import { filesNoteFor } from '@/components/files/note';
import { Button } from '@/components/ui/button';
import { useWidgetPath } from '@/components/ui/page-link';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import { useKept } from '@/components/ui/use-kept';
import { checkMicrophone } from '@/components/voice/audio';
import { obstacleTo, PENDING_CALL } from '@/components/voice/use-call';
import type { Result } from '@/lib/core/base/refusal';
import type { VoiceOffer } from '@/lib/server/voice/protocol';
import { useErasure } from './drafts';
import type { PublicWorkflow } from './public-workflow';

export type Start = (message: { workflow: string; id: string; text?: string }) => Promise<Result<string>>;

/** The first message, typed or picked from the examples, or else a call. */
export function Opening({
  workflow,
  voice,
  start,
}: {
  workflow: PublicWorkflow;
  voice?: VoiceOffer;
  start: Start;
}) {
  const router = useRouter();
  const widgetPath = useWidgetPath();
  const [isLeaving, startLeaving] = useTransition();
  const tried = useRef<{ id: string; text?: string }>(undefined);
  const begun = useRef<string>(undefined);
  useKept(
    workflow.hasSensitive ? undefined : 'opening',
    () => tried.current,
    (kept) => {
      tried.current = kept;
    },
  );

  const [obstacle, setObstacle] = useState<string>();
  const [erasures, setErasures] = useState(0);
  useErasure(() => {
    tried.current = undefined;
    begun.current = undefined;
    setErasures(erasures + 1);
    router.refresh();
  });

  // Going back restores this page from the router's cache, with the list as it was.
  useEffect(() => router.refresh(), [router]);

  function goTo(id: string) {
    begun.current = id;
    const href = `/c/${id}`;
    startLeaving(() =>
      widgetPath ? router.replace(widgetPath + href, { scroll: false }) : router.push(href),
    );
  }

  const { run, problem, isPending } = useAction(async (text?: string) => {
    setObstacle(undefined);
    // The same words keep their id, so that a retry can't start a second conversation.
    if (!tried.current || tried.current.text !== text) tried.current = { id: generateId(), text };
    const result = await start({ workflow: workflow.id, ...tried.current });
    if (result.ok && text === undefined) sessionStorage.setItem(PENDING_CALL, result.value);
    if (result.ok) goTo(result.value);
    return result;
  });

  /** A message that follows the first at once belongs to the same conversation, whose page sends it. */
  const starting = useRef<Promise<boolean>>(undefined);
  async function send(text: string) {
    if (!starting.current && !begun.current) {
      starting.current = run(text).finally(() => {
        starting.current = undefined;
      });
      return await starting.current;
    }
    await starting.current;
    if (begun.current) handoverTo(begun.current).messages.push(text);
    return begun.current !== undefined;
  }

  function handOver(draft: string) {
    const id = begun.current;
    begun.current = undefined;
    // After Retry, the box still has the first message.
    if (id && draft !== tried.current?.text) handoverTo(id).draft = draft;
    return id !== undefined;
  }

  /** The microphone comes first, so that a call which can't be made leaves no empty conversation. */
  async function call(offer: VoiceOffer) {
    const before = tried.current;
    const found = obstacleTo(offer) ?? (await checkMicrophone());
    // The browser's question can stay open while a message is typed and sent.
    if (tried.current !== before) return;
    if (found) setObstacle(found);
    else await run(undefined);
  }
  const openers = workflow.welcome?.openers ?? [];

  return (
    <div className="space-y-3">
      <Composer
        key={erasures}
        placeholder={`Tell us about your ${workflow.noun}`}
        draftKey={workflow.hasSensitive ? undefined : `draft:${workflow.id}`}
        onSend={send}
        onLeave={handOver}
        uploads={{
          url: '/c',
          parts: { workflow: workflow.id },
          onSent: (id) => goTo(String(id)),
        }}
        filesNote={filesNoteFor(workflow.noun)}
        onCall={voice && (() => call(voice))}
      />
      <Problem>{obstacle}</Problem>
      {problem && (
        <div className="flex flex-wrap items-center gap-x-3">
          <Problem>{problem}</Problem>
          {tried.current && (
            <Button look="link" onClick={() => run(tried.current?.text)}>
              Retry
            </Button>
          )}
        </div>
      )}
      <p role="status" className="min-h-5 pt-2 text-sm text-muted">
        {isPending || isLeaving ? 'Starting…' : openers.length > 0 && 'Or start with one of these'}
      </p>
      <ul className="space-y-2">
        {openers.map((text) => (
          <li key={text}>
            <Button
              look="bare"
              onClick={() => starting.current || begun.current || send(text)}
              className="flex w-full items-center justify-between gap-4 rounded-2xl border border-line px-4 py-3 text-left text-sm leading-relaxed hover:border-lake hover:bg-card"
            >
              {text}
              <ArrowUpRight className="text-lake" />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
