import type { Tap } from '@/lib/agent/tap';
import type { Subject } from '@/lib/core/undo/edit-history';
import type { Story, StoryAction } from '@/lib/core/views/story';

export const LABELS: Record<StoryAction, string> = {
  verify: 'Verify',
  retract: 'Retract',
  undo: 'Undo',
  redo: 'Redo',
  done: 'Mark done',
  deferred: 'Do this later',
  declined: 'Decline',
  reopen: 'Reopen',
  clear: 'Reopen and clear its answers',
  remove: 'Remove',
  'remove-all': 'Remove all',
  retry: 'Retry',
  'look-up-again': 'Look it up again',
};

export function editOf(subject: Subject, text: string): Tap {
  return 'field' in subject
    ? { type: 'answer', ...subject, text }
    : { type: 'fact', factId: keyOf(subject), text };
}

export function tapOf({ subject, factId = '' }: Story, action: StoryAction): Tap {
  switch (action) {
    case 'verify':
      return { type: 'verify-fact', factId };
    case 'undo':
    case 'redo':
      return { type: action, ...subject };
    case 'retry':
    case 'look-up-again':
      return { type: 'look-up-again', field: keyOf(subject) };
    case 'remove':
    case 'remove-all':
    case 'retract':
      return 'field' in subject
        ? { type: 'retract', ...subject }
        : { type: 'retract-fact', factId: keyOf(subject) };
    case 'reopen':
    case 'clear':
      return { type: 'reopen', item: keyOf(subject) };
    default:
      return { type: 'decide', item: keyOf(subject), decision: action };
  }
}

const keyOf = (subject: Subject) => Object.values(subject).join();
