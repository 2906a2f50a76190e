import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Exchange } from '@/lib/core/views/transcript';
import type { VoiceOffer } from '@/lib/server/voice/protocol';
import { BrowserCall, NO_RECOGNITION, recogniser } from './browser-call';
import { type Call, type CallListener, type CallView, MICROPHONE } from './call';
import { HostedCall } from './hosted-call';

/** The welcome page leaves a conversation's id here, for its call to start when it opens. */
export const PENDING_CALL = 'pending-call';

interface Options {
  conversationId: string;
  offer?: VoiceOffer;
  exchanges: Exchange[];
  /** The message that the text turn is answering. */
  answering?: string;
  isEnded: boolean;
  sendSpoken: (text: string) => void;
}

/** Why this browser can't call. */
export function obstacleTo(offer: VoiceOffer): string | undefined {
  if (!isSecureContext) return MICROPHONE.insecure;
  return offer.kind === 'browser' && !recogniser() ? NO_RECOGNITION : undefined;
}

export function useCall({ conversationId, offer, exchanges, answering, isEnded, sendSpoken }: Options) {
  const call = useRef<Call>(undefined);
  const [view, setView] = useState<CallView & { isMuted?: boolean }>();
  const [endedWith, setEndedWith] = useState<string>();
  const replies = exchanges.flatMap(({ change, sequence, reply }) =>
    reply?.text ? { change, sequence, text: reply.text } : [],
  );
  /** Replies from before the call are not read out, whenever they are loaded. */
  const heard = useRef({ after: 0, changes: new Set<string>() });

  function start() {
    if (!offer || call.current) return;
    const obstacle = obstacleTo(offer);
    setEndedWith(obstacle);
    if (obstacle) return;
    let isLive = true;
    const listener: CallListener = {
      show: (changes) => isLive && setView((shown) => ({ phase: 'connecting', ...shown, ...changes })),
      end(message) {
        isLive = false;
        call.current = undefined;
        setView(undefined);
        setEndedWith(message);
      },
    };
    heard.current = { after: replies.at(-1)?.sequence ?? 0, changes: new Set() };
    listener.show({});
    call.current =
      offer.kind === 'hosted'
        ? new HostedCall(conversationId, offer, listener)
        : new BrowserCall(languageFor(offer), sendSpoken, listener);
  }

  const follow = useEffectEvent(() => {
    if (isEnded) call.current?.hangUp();
    if (!(call.current instanceof BrowserCall)) return;
    const { after, changes } = heard.current;
    const fresh = replies.filter(({ change, sequence }) => sequence > after && !changes.has(change));
    for (const { change } of fresh) changes.add(change);
    call.current.follow(
      fresh.map(({ text }) => text),
      answering !== undefined,
    );
  });
  useEffect(() => follow(), [exchanges, answering, isEnded]);

  const startIfPending = useEffectEvent(() => {
    if (sessionStorage.getItem(PENDING_CALL) !== conversationId) return;
    sessionStorage.removeItem(PENDING_CALL);
    start();
  });
  useEffect(() => {
    // In development React mounts twice at once, and the first mount must not use up the call.
    const timer = setTimeout(() => startIfPending());
    return () => {
      clearTimeout(timer);
      call.current?.hangUp();
    };
  }, []);

  return {
    view,
    endedWith,
    start,
    mute(isMuted: boolean) {
      call.current?.mute(isMuted);
      setView((shown) => shown && { ...shown, isMuted });
    },
    interrupt: () => call.current?.interrupt(),
    hangUp: () => call.current?.hangUp(),
  };
}

function languageFor({ isEnglishOnly }: { isEnglishOnly: boolean }): string {
  return navigator.languages.find((language) => !isEnglishOnly || language.startsWith('en')) ?? 'en-GB';
}
