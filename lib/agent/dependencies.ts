import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Tracer } from '@opentelemetry/api';
import type { ModelGate } from '@/lib/agent/models/gate';
import type { Language } from '@/lib/language/language';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Subscriber } from './turn-events';

/** What every agent works with. */
export interface Dependencies {
  conversations: Conversations;
  language: Language;
  /** The built-in model works where there is none. */
  hosted?: LanguageModelV3;
  gate?: ModelGate;
  subscribers: readonly Subscriber[];
  tracer?: Tracer;
  /** For faults that no caller is waiting on. */
  onError: (error: unknown) => void;
}
