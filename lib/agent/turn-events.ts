import type { LanguageModelUsage, ModelMessage } from 'ai';
import type { Refusal } from '@/lib/core/base/refusal';
import type { TurnResult } from '@/lib/core/turns/events';

export interface ModelInput {
  system: string;
  tools: string[];
  messages: ModelMessage[];
}

/** A later call's input is the first one's, followed by the calls and results before it. */
export interface ModelCall {
  ms: number;
  text: string;
  toolCalls: { name: string; input: unknown; output: unknown }[];
  usage: Pick<LanguageModelUsage, 'inputTokens' | 'outputTokens'> & { cachedTokens?: number };
}

type TurnEventBody =
  | { type: 'loop-started'; model: string; input: ModelInput }
  | { type: 'text'; delta: string }
  /** The text so far came before a call that was refused, and is no part of the reply. */
  | { type: 'text-dropped' }
  | { type: 'call-finished'; call: ModelCall }
  | { type: 'loop-failed'; error: unknown }
  /** Always the last event. `interrupted` means that the turn was taken over or erased. */
  | {
      type: 'turn-finished';
      outcome: TurnResult['outcome'] | 'interrupted';
      refusals: Refusal[];
      ms: number;
    };

export interface TurnOrigin {
  /** `concierge`, `reader`, `preparation`, `recall`, `curator`, `compaction`, or one of the workflow's own. */
  agent: string;
  conversationId: string;
  /** For other agents, the message, tap or request that set it off. */
  messageId: string;
  /** Tells one run of a turn from another. */
  run: string;
}

export type TurnEvent = TurnEventBody & TurnOrigin;
export type Emit = (event: TurnEventBody) => void;

/** Watches turns. It can't change one, and what it throws does not reach the turn. */
export type Subscriber = (event: TurnEvent) => void | Promise<void>;

export function emitterFor(
  { subscribers, onError }: { subscribers: readonly Subscriber[]; onError: (error: unknown) => void },
  origin: TurnOrigin,
): Emit {
  return (body) => {
    for (const subscriber of subscribers) (async () => subscriber({ ...body, ...origin }))().catch(onError);
  };
}
