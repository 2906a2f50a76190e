import type { ModelMessage } from 'ai';
import type { Turn } from '@/lib/agent/turn';
import { clip } from '@/lib/core/prose';
import type { Exchange } from '@/lib/core/views/transcript';
import { readExchanges } from '@/lib/runners/exchanges';
import { MESSAGE_LEAD } from './system-prompt';

const MOST_EXCHANGES = 10;
const LONGEST_TEXT = 1500;

/**
 * A bounded history, then the snapshot and the message. Earlier turns are text alone: their tool
 * calls are summed up by the snapshot, and so any provider can carry on where another left off.
 */
export async function modelMessages(turn: Turn, snapshot: string): Promise<ModelMessage[]> {
  const { conversations, conversationId, scene, message } = turn;
  const { exchanges } = await readExchanges(conversations.store.log, {
    conversationId,
    scene,
    viewer: { kind: 'traveler' },
    limit: MOST_EXCHANGES * 6,
  });
  const answered = exchanges
    .filter(({ reply, outcome }) => reply?.text || outcome === 'handed-over')
    .slice(-MOST_EXCHANGES);
  return [
    ...answered.flatMap((exchange): ModelMessage[] => {
      const { text = '(Left to a person on our team.)', author } = exchange.reply ?? {};
      return [
        { role: 'user', content: clip(userSideOf(exchange), LONGEST_TEXT) },
        {
          role: 'assistant',
          content: clip(author ? `(${author} on our team wrote:) ${text}` : text, LONGEST_TEXT),
        },
      ];
    }),
    {
      role: 'user',
      content: [
        { type: 'text', text: `${snapshot}\n\n${MESSAGE_LEAD}\n` },
        { type: 'text', text: message.text || '(No message. Carry on from the news.)' },
      ],
    },
  ];
}

function userSideOf({ message, receipt }: Exchange): string {
  const changes = receipt?.lines.map(({ verb, parts }) => `${verb}: ${parts.join(', ')}`) ?? [];
  return message?.text ?? `(No message. ${changes.join('. ')})`;
}
