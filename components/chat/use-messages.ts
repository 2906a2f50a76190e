import { useChat } from '@ai-sdk/react';
import { type ChatTransport, generateId, type UIMessage } from 'ai';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { isUpdating } from '@/components/ui/update';
import { recoverFrom } from '@/components/ui/use-action';
import { refused } from '@/lib/core/base/refusal';
import { replyIdOf } from '@/lib/core/events';
import type { Exchange } from '@/lib/core/views/transcript';
import type { ChatActions } from './actions';
import { handoverTo } from './handover';
import { type Outgoing, useOutbox } from './use-outbox';

interface Options {
  conversationId: string;
  exchanges: Exchange[];
  actions: ChatActions;
  isConnected: boolean;
  /** Whether an unsent message may wait in the browser's storage. */
  isKept: boolean;
  refresh: () => void;
}

/**
 * Sends messages and streams replies. The transcript from the server is the truth: a stream only
 * previews a reply that it doesn't hold yet, so no reload or lost connection can show one twice.
 */
export function useMessages({ conversationId, exchanges, actions, isConnected, isKept, refresh }: Options) {
  const { outbox, put, drop } = useOutbox(conversationId, send, isKept);
  const followed = useRef(new Set<string>());

  const [transport] = useState<ChatTransport<UIMessage>>(() => ({
    async sendMessages({ metadata }) {
      // `send` below is the only caller, and passes the message as metadata.
      const message = metadata as Outgoing;
      const result = await actions
        .send(message)
        .catch((error) => refused('not-possible', recoverFrom(error, 'resent')));
      if (result.ok) return result.value;
      put({ ...message, problem: result.refusal.message, awaitsUpdate: isUpdating() });
      throw new Error('The message was not sent.');
    },
    async reconnectToStream({ metadata }) {
      const result = await actions.follow({ messageId: String(metadata) });
      return result.ok ? result.value : null;
    },
  }));
  const chat = useChat({ id: conversationId, transport, onFinish: refresh, experimental_throttle: 40 });

  async function following(messageId: string, stream: () => Promise<void>) {
    followed.current.add(messageId);
    await stream();
    followed.current.delete(messageId);
  }

  function send({ id = generateId(), ...words }: Pick<Outgoing, 'text' | 'isSpoken'> & { id?: string }) {
    const message = { id, ...words };
    put(message);
    void following(id, () => chat.sendMessage({ text: message.text }, { metadata: message }));
  }

  const sendHandedOver = useEffectEvent(() => {
    for (const text of handoverTo(conversationId).messages.splice(0)) send({ text });
  });
  useEffect(() => sendHandedOver(), []);

  const openId = exchanges.find(({ message, outcome }) => message && !outcome)?.message?.id;
  const resume = useEffectEvent((messageId: string) => {
    if (!followed.current.has(messageId))
      void following(messageId, () => chat.resumeStream({ metadata: messageId }));
  });
  useEffect(() => {
    if (openId && isConnected) resume(openId);
  }, [openId, isConnected]);

  const isSaved = ({ id }: Outgoing) => exchanges.some(({ message }) => message?.id === id);
  useEffect(() => {
    for (const { id } of outbox.filter(isSaved)) drop(id);
  });

  const unsaved = outbox.filter((message) => !isSaved(message));
  const streamed = chat.messages.findLast(({ id }) => openId && id === replyIdOf(openId));
  return {
    send,
    drop,
    unsaved,
    /** The message being answered, or about to be. */
    answering: openId ?? unsaved.find(({ problem }) => !problem)?.id,
    preview: streamed?.parts.findLast((part) => part.type === 'text')?.text ?? '',
  };
}
