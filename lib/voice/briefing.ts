import { DEFAULT_HISTORY_TOKENS, readHistory, sidesOf } from '@/lib/agent/context/messages';
import { callProviders } from '@/lib/agent/context/providers';
import { literal, section } from '@/lib/agent/context/sections';
import { StateReport } from '@/lib/agent/context/state-report';
import type { Turn } from '@/lib/agent/turn/turn';
import { changeOfMessage } from '@/lib/core/events';
import { asideIdOf } from '@/lib/core/speech/speech';

/** What one session's model has been told, so that it is told only what changes. */
export class Briefing {
  readonly report = new StateReport(callProviders);
  readonly #known = new Set<string>();

  /** The model took part in this exchange. */
  skip(messageId: string): void {
    for (const id of [messageId, asideIdOf(messageId)]) this.#known.add(changeOfMessage(id));
  }

  /** Empty where nothing has changed. Undefined, with nothing marked as told, if it is too late to tell by the time storage has answered. */
  async read(turn: Turn, mayTell: () => boolean): Promise<string | undefined> {
    const { conversations, historyTokens = DEFAULT_HISTORY_TOKENS } = turn.dependencies;
    const { conversation, scene, secrets } = turn.writer.known;
    const history = await readHistory(conversations, conversation.id, scene, historyTokens, secrets);
    if (!mayTell()) return undefined;
    const chat = history
      .filter(({ change }) => !this.#known.has(change))
      .map((exchange) => literal(sidesOf(exchange)));
    for (const { change } of history) this.#known.add(change);
    return [chat.length > 0 && section('chat', chat.join('\n')), this.report.read(turn)]
      .filter(Boolean)
      .join('\n');
  }
}
