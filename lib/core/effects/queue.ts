import { addSeconds } from '@/lib/core/base/calendar';
import type { Draft } from '@/lib/core/draft';
import type { Effect, Work } from './events';

export function queueEffect(draft: Draft, work: Work, afterSeconds = 0): string {
  const effectId = draft.nextId('effect');
  draft.emit({ type: 'effect-queued', effectId, work, dueAt: addSeconds(draft.context.now, afterSeconds) });
  return effectId;
}

export function dropEffects(draft: Draft, isNeedless: (effect: Effect) => boolean): void {
  for (const { id } of draft.state.effects.filter(isNeedless))
    draft.emit({ type: 'effect-dropped', effectId: id });
}

export function dropDelivery(draft: Draft, inboxId: string | undefined): void {
  dropEffects(draft, ({ work }) => 'inboxId' in work && work.inboxId === inboxId);
}
