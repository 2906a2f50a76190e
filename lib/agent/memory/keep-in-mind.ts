import type { Dependencies } from '@/lib/agent/dependencies';
import type { Asides, Turn } from '@/lib/agent/turn/turn';
import type { TurnWriter } from '@/lib/agent/turn/turn-writer';
import { asMarkdown, listOf } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { ofType } from '@/lib/core/events';
import { ofKind, partsOf, wordingsOf } from '@/lib/core/memory/memory';
import type { Operation } from '@/lib/core/operations';
import type { TravelerMemory } from '@/lib/memory/memory';
import { checkRoom, pinIdOf } from '@/lib/memory/pins';
import { IF_OUTDATED } from './what-stays';

/** What the concierge's `remember` tool works with. */
export interface Remembering
  extends Pick<Dependencies, 'conversations' | 'language'>,
    Pick<Turn, 'before'>,
    Pick<Asides, 'afterwords'> {
  writer: Pick<TurnWriter, 'known' | 'recollect'>;
  memory: TravelerMemory;
  write(operations: Operation[]): Promise<object>;
  turnDown(refusal: Refusal): object;
}

/** Adds a pin or changes one. It takes the place of those that it contradicts, and asks about those that it may. */
export async function keepInMind(
  { language, writer, afterwords, memory, write, turnDown }: Remembering,
  { quote, text, id, until }: { quote: string; text: string; id?: string; until?: string },
): Promise<object> {
  const { pins } = writer.known.recollection;
  if (id && !pins.some((pin) => pin.id === id))
    return turnDown(
      refuse(
        'unknown-target',
        'There is no such note.',
        pins.map((pin) => pin.id),
      ),
    );
  const pinId = id || pinIdOf(text, ofKind(await memory.namespace.read({ kinds: ['pin'] }), 'pin'));
  const previous = pins.find((pin) => pin.id === pinId);
  // Written again, it would belong to this conversation, and be erased with it.
  if (previous && !id && previous.until === (until || undefined))
    return turnDown(refuse('not-possible', 'I’m keeping that in mind already.'));

  const { comparePins } = language.memory;
  const rivals = pins.filter((pin) => pin !== previous && comparePins?.(writer.known.scene, text, pin.text));
  // One that lapses leaves the older one to hold again.
  const replaced = rivals.filter(
    (pin) => !until && comparePins?.(writer.known.scene, text, pin.text) === 'replaces',
  );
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
  await writer.recollect();

  if (!ofType(writer.known.events, 'pinned').some((event) => event.pinId === pinId)) return result;
  const parts = partsOf(previous?.text ?? '');
  const dropped = parts.length > 1 ? parts.filter((part) => language.memory.overlapOf(part, text) < 1) : [];
  const doubtful = rivals.filter((pin) => !replaced.includes(pin)).map((pin) => pin.text);
  const told = [
    dropped.length > 0 && `That note no longer says ${listOf(dropped.map(quoted), 'or')}.`,
    doubtful.length > 0 && `You also asked me to remember ${listOf(doubtful.map(quoted))}. ${IF_OUTDATED}`,
  ].filter((sentence) => sentence !== false);
  afterwords.push(...told.map(asMarkdown));
  return { ...result, addedToYourReply: told.join(' ') || undefined };
}

const quoted = (text: string) => `“${text}”`;
