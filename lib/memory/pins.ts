import { ok, type Refusal, type Result, refuse } from '@/lib/core/base/refusal';
import { checkPin, isInForce, type MemoryOf, MOST_PINS, ofKind } from '@/lib/core/memory/memory';
import { shortDigestOf } from '@/lib/store/identifiers';
import { identityOf } from './identity';
import { type Namespace, NO_SUCH_MEMORY } from './namespace';

type Pin = MemoryOf<'pin'>;

const firstIdOf = (text: string) => `pin-${shortDigestOf(identityOf(text))}`;

const sayingOf = (pins: readonly Pin[], text: string) =>
  pins.find((pin) => identityOf(pin.text) === identityOf(text));

/** Saying the same again gives the same pin. One that has been corrected to other words keeps its id, so those get another. */
export function pinIdOf(text: string, pins: readonly Pin[]): string {
  let id = firstIdOf(text);
  while (pins.some((pin) => pin.id === id)) id = firstIdOf(id);
  return sayingOf(pins, text)?.id ?? id;
}

export function checkRoom(inForce: readonly Pin[], id: string): Refusal | undefined {
  return inForce.filter((pin) => pin.id !== id).length >= MOST_PINS
    ? refuse(
        'not-possible',
        `Up to ${MOST_PINS} notes can be kept in mind, so one has to be forgotten first.`,
      )
    : undefined;
}

/** What is in every model call, until its last day if it has one. */
export function pinsOn(namespace: Namespace, today: string) {
  const inForce = (pins: Pin[]) => pins.filter((pin) => isInForce(pin, today));

  /** Without an id, it adds a pin. */
  function save({ text, until }: { text: string; until?: string }, given?: string): Promise<Result<Pin>> {
    return namespace.change(['pin'], (memories) => {
      const pins = ofKind(memories, 'pin');
      // An agent that refiles words which a person has corrected meets that correction, and is refused.
      const isCorrected = pins.some(({ id, corrected }) => corrected && id === firstIdOf(text));
      const isRefiled = isCorrected && namespace.origin().actor.kind === 'agent';
      const id = given ?? (isRefiled ? firstIdOf(text) : pinIdOf(text, pins));
      const previous = pins.find((pin) => pin.id === id);
      if (given !== undefined && !previous) return NO_SUCH_MEMORY;
      const refusal = checkPin({ text, until }, today) ?? checkRoom(inForce(pins), id);
      if (refusal) return { ok: false, refusal };
      const pin: Pin = { id, kind: 'pin', text: text.trim(), until, ...namespace.stamp(previous) };
      return ok({ put: [pin], value: pin });
    });
  }

  const list = async () => inForce(ofKind(await namespace.read({ kinds: ['pin'] }), 'pin'));

  return {
    list,
    get: async (id: string) => (await list()).find((pin) => pin.id === id),
    set: (pin: { text: string; until?: string }) => save(pin),
    update: (id: string, pin: { text: string; until?: string }) => save(pin, id),
    unset: (id: string) =>
      namespace.change(['pin'], (pins) =>
        pins.some((pin) => pin.id === id) ? ok({ remove: [id], value: undefined }) : NO_SUCH_MEMORY,
      ),
  };
}
