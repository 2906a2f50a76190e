import { createContext } from 'react';
import type { Source } from '@/lib/core/base/provenance';
import type { People } from '@/lib/core/definition/wording';

const HOW: Record<Source['channel'], string> = {
  chat: 'in the chat',
  voice: 'spoken',
  api: 'in a message',
  tap: 'with a tap',
  panel: 'by editing it',
  desk: 'at the desk',
  webhook: 'through the app',
  code: 'through the app',
};

const OTHERS = {
  preparer: 'Filled in from a fact',
  agent: 'One of our agents',
  operator: 'Our team',
  host: 'Our team',
  system: 'Our system',
};

/** Staff read the same panels, where the traveler is "they" and a colleague has a name. */
export const IsStaff = createContext(false);

export function whoOf(source: Source, isStaff: boolean, people: People): string {
  const { actor, channel, rememberedFrom, isCorrection } = source;
  if (rememberedFrom)
    return isCorrection ? 'Remembered from a correction' : 'Remembered from an earlier visit';
  if (actor.kind === 'traveler' || actor.kind === 'model')
    return source.file
      ? `Confirmed by ${isStaff ? `the ${people.traveler}` : 'you'}`
      : `${isStaff ? `The ${people.traveler}` : 'You'}, ${HOW[channel]}`;
  return (
    (isStaff && actor.name) || (actor.kind === 'supplier' ? `The ${people.supplier}` : OTHERS[actor.kind])
  );
}

/** In the reader's own time zone unless one is given, so it can be rendered in the browser only. */
export function whenOf({ at, rememberedFrom }: Source, timeZone?: string): string {
  const parts = {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  } as const;
  return new Date(rememberedFrom ?? at).toLocaleString('en-GB', { ...parts, timeZone });
}
