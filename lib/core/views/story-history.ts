import type { Source } from '@/lib/core/base/provenance';
import type { Field } from '@/lib/core/definition/workflow';
import type { Edit } from '@/lib/core/events';
import { showValue, valueAsText } from '@/lib/core/forms/display';
import { principalEdits } from './receipt';
import type { Scene } from './scene';

export interface Revision {
  sequence: number;
  text: string;
  source: Source;
}

/** Newest first. */
export function historyOf(scene: Scene, edits: Edit[], field: Field | undefined): Revision[] {
  const isPrincipal = (edit: Edit) =>
    !field ||
    principalEdits(
      scene,
      edits.filter(({ change }) => change === edit.change),
    ).includes(edit);
  return edits
    .filter(isPrincipal)
    .reverse()
    .map((edit) => revisionOf(edit, describe(scene, edit, field)));
}

export function revisionOf({ sequence, reversal, actor, channel, at, source }: Edit, text: string): Revision {
  if (!reversal) return { sequence, text, source };
  // A reversal carries the source of what it restores; the history says who reversed it.
  return {
    sequence,
    text: `${reversal === 'undo' ? 'Undo' : 'Redo'}: ${text}`,
    source: { actor, channel, at },
  };
}

const DECIDED = { done: 'Marked done', deferred: 'Put off until later', declined: 'Declined' };

function describe({ today }: Scene, edit: Edit, field: Field | undefined): string {
  switch (edit.type) {
    case 'answer-recorded':
      return field ? showValue(field, edit.value, today) : valueAsText(edit.value);
    case 'fact-recorded': {
      const shown = field && edit.value !== undefined ? showValue(field, edit.value, today) : edit.text;
      return edit.status === 'tentative' ? `${shown} (pencilled in)` : shown;
    }
    case 'item-decided':
      return DECIDED[edit.decision];
    case 'decision-lifted':
      return edit.byAnswer ? 'Answered' : 'Reopened';
    default:
      return 'Removed';
  }
}
