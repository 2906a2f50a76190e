import type { Scene } from '@/lib/core/views/scene';
import { literal } from './sections';

/** Every model call of every agent carries these while a request is pending. */
export function waitingLines({ state }: Scene): string[] {
  return state.inbox
    .filter(({ status }) => status === 'pending')
    .map(
      ({ tag, text, blocking, isTrouble }) =>
        `${isTrouble ? 'urgent ' : ''}${tag} ${literal(text)} has no answer yet.${blocking ? ' It is blocking: do not assume its result or act on it.' : ''}`,
    );
}
