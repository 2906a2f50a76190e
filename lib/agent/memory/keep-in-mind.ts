import type { Turn } from '@/lib/agent/turn';
import type { Operation } from '@/lib/core/commands';
import { ofType } from '@/lib/core/events';
import { ofKind, wordingsOf } from '@/lib/core/memory';
import { asMarkdown, listOf } from '@/lib/core/prose';
import { type Refusal, refuse } from '@/lib/core/refusal';
import type { TravelerMemory } from '@/lib/memory/memory';
import { checkRoom, pinIdOf } from '@/lib/memory/pins';

/** What the concierge's `remember` tool works with. */
export interface Remembering {
  turn: Turn;
  memory: TravelerMemory;
  write(operations: Operation[]): Promise<object>;
  turnDown(refusal: Refusal): object;
}

/** Adds a pin or changes one. It takes the place of those that it contradicts, and asks about those that it may. */
export async function keepInMind(
  { turn, memory, write, turnDown }: Remembering,
  { quote, text, id, until }: { quote: string; text: string; id?: string; until?: string },
): Promise<object> {
  const { pins } = turn.recollection;
  if (id && !pins.some((pin) => pin.id === id))
    return turnDown(
      refuse(
        'unknown-target',
        'There is no such note.',
        pins.map((pin) => pin.id),
      ),
    );
  const pinId = id || pinIdOf(text, ofKind(await memory.shelf.read({ kinds: ['pin'] }), 'pin'));
  const previous = pins.find((pin) => pin.id === pinId);
  // Written again, it would belong to this conversation, and be erased with it.
  if (previous && !id && previous.until === (until || undefined))
    return turnDown(refuse('not-possible', 'I’m keeping that in mind already.'));

  const { comparePins } = turn.crew.language.memory;
  const rivals = pins.filter((pin) => pin !== previous && comparePins?.(turn.scene, text, pin.text));
  // One that lapses leaves the older one to hold again.
  const replaced = rivals.filter((pin) => !until && comparePins?.(turn.scene, text, pin.text) === 'replaces');
  const refusal = checkRoom(
    pins.filter((pin) => !replaced.includes(pin)),
    pinId,
  );
  if (refusal) return turnDown(refusal);
  const former = [...(previous ? [previous] : []), ...replaced].flatMap(wordingsOf);
  const result = await write([
    {
      type: 'pin',
      pinId,
      text,
      until: until || undefined,
      former: former.length > 0 ? former : undefined,
      replaces: replaced.length > 0 ? replaced.map((pin) => ({ pinId: pin.id, text: pin.text })) : undefined,
      quote,
    },
  ]);
  await turn.recollect();

  const doubtful = rivals.filter((pin) => !replaced.includes(pin)).map((pin) => `“${pin.text}”`);
  if (doubtful.length === 0 || !ofType(turn.events, 'pinned').some((event) => event.pinId === pinId))
    return result;
  const tell = `You also asked me to remember ${listOf(doubtful)}. If that no longer holds, tell me to forget it.`;
  turn.afterwords.push(asMarkdown(tell));
  return { ...result, addedToYourReply: tell };
}
