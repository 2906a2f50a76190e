import type { UIMessageChunk } from 'ai';
import type { Tap, TapRequest } from '@/lib/agent/tap';
import type { Result } from '@/lib/core/base/refusal';

type ReplyStream = Result<ReadableStream<UIMessageChunk>>;

/** Actions arrive as props, so that any page can show a conversation under its own authority. */
export interface ChatActions {
  send(message: { id: string; text: string; isSpoken?: boolean }): Promise<ReplyStream>;
  follow(turn: { messageId: string }): Promise<ReplyStream>;
  stop(turn: { messageId: string }): Promise<Result<unknown>>;
}

/** Resolves once the screen shows what the tap did. */
export type OnTap = (tap: Tap, options?: Pick<TapRequest, 'confirmed'>) => Promise<Result<unknown>>;
