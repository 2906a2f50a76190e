import type { LanguageModelV3 } from '@ai-sdk/provider';
import { toRecordInput } from '@/lib/agent/tools/record-input';
import type { Turn } from '@/lib/agent/turn';
import { composeReply } from '@/lib/language/reply/compose';
import { localModel, type ToolCalls } from './local';

/**
 * The built-in model, for one turn. It goes through the same loop, tools and checks as a hosted
 * one, but is handed the typed definition and state, so it never parses a prompt.
 */
export function builtinModel(turn: Turn): LanguageModelV3 {
  const { operations } = turn.reading;
  const recorded = operations.filter(({ type }) => type !== 'post-request');
  const calls: ToolCalls = recorded.length > 0 ? [['record', toRecordInput(recorded)]] : [];
  for (const operation of operations)
    if (operation.type === 'post-request') calls.push(['ask_team', operation]);

  return localModel(() => {
    const { scene, before, events, reading, lookups, news } = turn;
    return calls.length > 0
      ? calls.splice(0)
      : composeReply({ scene, before, events, reading, lookups, news, wasLost: before.turns[0]?.wasLost });
  });
}
