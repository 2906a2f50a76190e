import type { LanguageModelV3 } from '@ai-sdk/provider';
import { toRecordInput } from '@/lib/agent/tools/record-input';
import type { Turn } from '@/lib/agent/turn/turn';
import { stateToAskFrom } from '@/lib/agent/turn/waiting-for-team';
import type { Operation } from '@/lib/core/operations';
import type { MemoryAct, WordedReply } from '@/lib/language/language';
import { watchAndReport } from '@/lib/store/commit/report-faults';
import { localModel, type ToolCalls } from './local';

/**
 * The built-in model, for one turn. It goes through the same loop, tools and checks as a hosted
 * one, but is handed the typed definition and state, so it never parses a prompt.
 */
export function builtinModel(
  turn: Turn,
  operations: Operation[],
  onWorded: (reply: WordedReply) => void,
): LanguageModelV3 {
  const {
    dependencies: { conversations, language },
    before,
    news,
    lookups,
    read,
    writer,
    asides: { recalled },
  } = turn;
  const reading = read();
  const { memory, todos } = reading;
  const recorded = operations.filter(({ type }) => type !== 'post-request');
  const calls: ToolCalls = recorded.length > 0 ? [['record', toRecordInput(recorded)]] : [];
  for (const operation of operations)
    if (operation.type === 'post-request') calls.push(['ask_team', operation]);
  if (todos.length > 0) calls.push(['tasks', { tasks: todos }]);
  for (const act of conversations.store.memory ? memory : []) calls.push(callFor(act));
  const again = memory.filter((act) => act.type === 'recall' && act.isAgain);

  return localModel(async () => {
    if (calls.length > 0) return calls.splice(0);
    const { conversation, scene, events, recollection, context } = writer.known;
    const answers = again
      .splice(0)
      .flatMap(({ quote }) => language.memory.chosenBefore(scene.workflow, quote, recalled.join(' ')));
    if (answers.length > 0)
      return [['record', { answers: answers.map((answer) => ({ ...answer, unsure: true })) }]];
    const { pins, notes } = recollection;
    const occasion = {
      scene: { ...scene, state: stateToAskFrom(turn) },
      before,
      events,
      turn: {
        reading,
        lookups: lookups(),
        news,
        recalled,
        pins,
        notes: [...notes, ...context],
        wasLost: before.turns[0]?.wasLost,
        hasFiles: turn.message.files !== undefined,
      },
    };
    const worded = await watchAndReport(conversations, conversation, () => language.word(occasion));
    onWorded(worded);
    return worded.text;
  });
}

function callFor({ quote, ...act }: MemoryAct): ToolCalls[number] {
  if (act.type === 'recall') return ['recall', { question: quote }];
  return [
    'remember',
    act.type === 'pin' ? { quote, text: act.text, until: act.until } : { quote, id: act.pinId },
  ];
}
