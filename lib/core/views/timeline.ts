import { underCurrentNames } from '@/lib/core/adoption/renames';
import { clip } from '@/lib/core/base/prose';
import { nameOf } from '@/lib/core/desk/desk';
import type { Event } from '@/lib/core/events';
import { describeFault } from '@/lib/core/faults/faults';
import { responseAsText, showLabelled, showValue, valueAsText } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { isAboutMemory, targetOf } from '@/lib/core/grounding/proposals';
import { actionAt, actionCompleting } from '@/lib/core/requests/actions';
import { wordingAt } from '@/lib/core/requests/outcome-words';
import { toolRequestOf } from '@/lib/core/requests/tool-requests';
import { subjectOf } from './reviews';
import { type Scene, showInstant } from './scene';
import { rowsOf } from './tool-cards';

export interface TimelineEntry {
  sequence: number;
  when: string;
  who: string;
  text: string;
  /** What follows from another event, or keeps the machinery going. */
  isMinor: boolean;
}

/** `scene` is the present, which knows the name of everything that there has been. */
export function entryOf(scene: Scene, stored: Event): TimelineEntry {
  const [event = stored] = underCurrentNames(scene.state, [stored]);
  const text = describe(scene, event);
  return {
    sequence: event.sequence,
    when: showInstant(scene, event.at),
    who:
      event.type === 'reply-sent'
        ? (event.author ?? nameOf({ kind: 'model' }))
        : nameOf(event.actor, scene.workflow.people),
    text: clip(text ?? describeMinor(scene, event), 240),
    isMinor: text === undefined,
  };
}

const TOOL_OUTCOMES = { ran: 'Ran', 'not-run': 'Did not run', 'given-up': 'Gave up on' };

function describe(scene: Scene, event: Event): string | undefined {
  const { workflow, state, today } = scene;
  const subject = subjectIn(scene, event);
  const verb =
    'reversal' in event && event.reversal
      ? event.reversal === 'undo'
        ? 'Undid, leaving'
        : 'Redid'
      : undefined;
  switch (event.type) {
    case 'conversation-started':
      return `Started the ${workflow.noun}`;
    case 'definition-adopted': {
      const changes = Object.entries({ added: event.added, removed: event.removed, 'now asks': event.asks });
      const told = changes.flatMap(([what, fields]) =>
        fields.length > 0 ? `${what} ${fields.join(', ')}` : [],
      );
      return [`Adopted version ${event.version} of the workflow`, ...told].join('; ');
    }
    case 'field-renamed':
      return event.addresses[0] === event.addresses[1]
        ? undefined
        : `Renamed ${event.addresses.join(' to ')}`;
    case 'action-renamed':
      return `Renamed the action ${event.from} to ${event.to}`;
    case 'answer-invalidated':
      return `${subject} is no longer valid: ${event.problem}`;
    case 'message-received':
      return `${event.channel === 'voice' ? 'Said' : 'Wrote'}: ${event.text}`;
    case 'reply-sent':
      return `Replied: ${event.text}`;
    case 'answer-recorded': {
      const field = fieldAt(scene, event.field);
      return `${verb ?? (event.source.inferred ? 'Inferred' : 'Saved')} ${subject}: ${field ? showValue(field, event.value, today) : valueAsText(event.value)}`;
    }
    case 'answer-derived': {
      const field = fieldAt(scene, event.field);
      if (!field?.compute || event.value === undefined) return undefined;
      return `Worked out ${showLabelled(field, event.value, today)}`;
    }
    case 'change-proposed': {
      const { operation } = event;
      const field = operation.type === 'answer' && fieldAt(scene, operation.field);
      return `Proposed ${isAboutMemory(operation) ? 'to remember ' : event.wish ? 'from a note, when its turn comes, ' : ''}${field ? showLabelled(field, operation.value, today) : `to ${operation.type} ${targetOf(operation) ?? 'a change'}`}`;
    }
    case 'answer-retracted':
      return `Removed ${subject}${event.removes ? ` with ${event.removes.text}` : ''}`;
    case 'item-decided':
      return `Marked ${subject} ${event.decision}`;
    case 'fact-recorded':
      return `${verb ?? 'Recorded'} a ${event.status} fact: ${event.text}`;
    case 'operation-refused':
      return `Was refused: ${event.refusal.message}`;
    case 'program-revised':
      return `Program, version ${event.version}: ${event.reason}`;
    case 'flag-opened':
      return `Flag opened on ${subject}`;
    case 'flag-resolved':
      return `Flag on ${subject} resolved (${event.resolution}): ${event.reason}`;
    case 'approval-requested': {
      const { tool, inputs } = event;
      const rows = tool
        ? rowsOf(scene, { tool, inputs }).map(({ label, shown }) => `${label}: ${shown}`)
        : [];
      return tool && [`Asked permission for ${tool.title}`, ...rows].join(' · ');
    }
    case 'approval-decided':
      return `${event.granted ? 'Allowed' : 'Did not allow'} ${event.title ?? subject}`;
    case 'tool-ended':
      return `${TOOL_OUTCOMES[event.outcome]} ${event.title}${event.response ? `: ${event.response}` : ''}`;
    case 'inbox-posted':
      return `${event.isTrouble ? 'Reported trouble' : 'Requested'}: ${event.text}`;
    case 'inbox-resolved': {
      const request = state.inbox.find(({ id }) => id === event.inboxId);
      const action = request?.approvalId ? actionCompleting(scene, request.item) : undefined;
      const own = wordingAt(action, event.outcome === 'success' ? 'confirmed' : 'failed')?.label;
      return `Answered “${clip(request?.text ?? '', 60)}”${own ? `: ${own}` : ` with a ${event.outcome}`}. ${responseAsText(event.response)}`;
    }
    case 'effect-failed':
      return `${event.retryAt ? 'An effect failed' : 'An effect is dead'}: ${event.error}`;
    case 'fault-opened':
      return `A fault in the workflow, at ${event.place ?? event.path}: ${describeFault(event)}`;
    case 'fault-closed':
      return `Closed the fault in ${event.path}`;
    case 'pinned':
      return `Pinned: ${event.text}`;
    case 'memory-forgotten':
      return 'Forgot a memory';
    case 'history-compacted':
      return `Summarised earlier turns: ${event.summary}`;
    case 'taken-over':
      return 'Took over';
    case 'handed-back':
      return 'Handed back';
    case 'conversation-ended':
      return `Marked the ${workflow.noun} ${event.as}${event.reason ? `: ${event.reason}` : ''}`;
    case 'conversation-reopened':
      return `Reopened the ${workflow.noun}`;
    case 'answer-revealed':
      return `Revealed ${subject}`;
    case 'task-done':
      return `Marked the “${event.task}” task as done`;
    case 'note-added':
      return `Noted: ${event.text}`;
    default:
      return undefined;
  }
}

/** Event types are past-tense phrases already. */
function describeMinor(scene: Scene, event: Event): string {
  const subject = subjectIn(scene, event);
  const words = event.type.replaceAll('-', ' ');
  return event.type === 'item-changed'
    ? `${subject} is now ${event.status}`
    : subject
      ? `${words}: ${subject}`
      : words;
}

function subjectIn(scene: Scene, event: Event): string | undefined {
  const { workflow, state } = scene;
  if ('field' in event) return fieldAt(scene, event.field)?.label ?? event.field;
  if ('item' in event && event.item) return state.items[event.item]?.title;
  if ('form' in event) return workflow.forms.get(event.form)?.title;
  if (event.type === 'approval-withdrawn') return toolRequestOf(state, event.approvalId)?.tool.title;
  if ('action' in event) {
    const renamed =
      'approvalId' in event ? state.approvals.find(({ id }) => id === event.approvalId) : undefined;
    return actionAt(scene, renamed?.action ?? event.action)?.title ?? event.action;
  }
  const flag = 'flagId' in event && state.flags.find(({ id }) => id === event.flagId);
  return flag ? subjectOf(scene, flag) : undefined;
}
