import { literal } from '@/lib/agent/context/sections';
import { describeToolRequest } from '@/lib/agent/context/tool-requests';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import type { Event } from '@/lib/core/events';
import { isEdit } from '@/lib/core/events';
import { isAboutMemory, subjectOfProposal } from '@/lib/core/grounding/proposals';
import { borrowedName } from '@/lib/core/memory/identity';
import { actionAt } from '@/lib/core/requests/actions';
import { toolRequestOf } from '@/lib/core/requests/tool-requests';
import { keyOfFactId } from '@/lib/core/undo/edit-history';
import { principalEdits } from '@/lib/core/views/receipt';
import { recipientOf } from '@/lib/core/views/request-cards';
import type { Scene } from '@/lib/core/views/scene';

/** What a write did, in sentences for the model that made it. `scene` is as the write left it. */
export function describeWrite(scene: Scene, events: readonly Event[]): string[] {
  const principal: readonly Event[] = principalEdits(scene, events.filter(isEdit));
  const lines = [
    ...events.flatMap((event) =>
      isEdit(event) && !principal.includes(event) ? [] : (describe(scene, event) ?? []),
    ),
    ...events.flatMap((event) => describeReach(scene, event) ?? []),
  ];
  return lines.length > 0 ? [...new Set(lines)] : ['Nothing changed.'];
}

/** What an edit of a remembered field means for later visits, where a model could take it for something else. */
function describeReach({ workflow, state }: Scene, event: Event): string | undefined {
  if (event.type !== 'fact-recorded' && event.type !== 'fact-retracted') return undefined;
  const field = fieldOfFact(workflow, keyOfFactId(event.factId));
  if (!field?.remembered || event.actor.kind !== 'model' || event.actor.isGuest) return undefined;
  const unchanged = `${field.address}: what is remembered for later visits is unchanged. If they asked you to forget any of it, call remember with this key.`;
  if (event.type === 'fact-recorded')
    return event.source.inferred && !event.source.once && ['text', 'list'].includes(field.kind)
      ? unchanged
      : undefined;
  if (borrowedName(workflow, state, field))
    return `${field.address}: was the user’s own, and this ${workflow.noun} is for someone else. Memory keeps it.`;
  return event.scope ? unchanged : `${field.address}: no longer remembered for later visits either.`;
}

function describe(scene: Scene, event: Event): string | undefined {
  const { workflow, state } = scene;
  switch (event.type) {
    case 'answer-recorded': {
      const how = event.actor.kind === 'preparer' ? 'filled in from a fact' : 'saved';
      const held =
        state.answers[event.field]?.status === 'held' ? ' It is held, as it does not apply now.' : '';
      return `${event.field}: ${how} as ${literal(event.value)}.${held}${event.source.inferred ? INFERRED : ''}`;
    }
    case 'answer-retracted':
      return `${event.removes ? event.field.replace(/\.\w+$/, '') : event.field}: removed.`;
    case 'answer-held':
      return `${event.field}: held, as it does not apply now.`;
    case 'answer-restored':
      return `${event.field}: counts again.`;
    case 'answer-invalidated':
      return `${event.field}: has to be asked again. ${event.problem}`;
    case 'fact-recorded': {
      const subject = fieldOfFact(workflow, event.key)?.address;
      if (subject && event.scope === 'traveler') return `${subject}: remembered for later visits.`;
      if (event.status === 'tentative')
        return `${subject ?? literal(event.text)}: pencilled in, and not saved as an answer.`;
      return subject
        ? `${subject}: kept as ${literal(event.value)}, and filled in when its form starts. Don't ask for it.`
        : `Kept the fact ${literal(event.text)}.`;
    }
    case 'fact-retracted':
      return `Removed the fact ${literal(event.factId)}.`;
    case 'item-decided':
      return `${event.item}: ${event.decision}.`;
    case 'decision-lifted':
      return `${event.item}: reopened.`;
    case 'change-proposed':
      if (isAboutMemory(event.operation))
        return `${event.operation.field}: holds for this ${workflow.noun} only. The server asks whether to remember it too.`;
      return `${subjectOfProposal(event.operation)}: not saved. It waits for the user's choice.`;
    case 'proposals-dismissed':
      return `${event.targets.join(', ')}: no longer proposed.`;
    case 'options-turned-down':
      return `${event.field}: other options are offered now.`;
    case 'question-put-off':
      return `${event.target}: still needed, and now asked last. Go on to something else.`;
    case 'flag-opened':
      return `${event.target}: flagged for review. See <flags>.`;
    case 'flag-resolved':
      return `${event.flagId}: settled (${event.resolution}).`;
    case 'approval-requested': {
      const request = toolRequestOf(state, event.approvalId);
      return request
        ? describeToolRequest(state, request)
        : `${literal(actionAt(scene, event.action)?.title ?? event.action)}: waits for the user's permission. Nothing has been sent.`;
    }
    case 'approval-withdrawn':
      return 'The earlier request for permission is withdrawn.';
    case 'inbox-posted':
      return `Passed to ${recipientOf(scene, event)}. Nobody has answered yet.`;
    case 'pinned':
      return `Will be remembered: ${literal(event.text)}.${event.replaces?.length ? ` Tell them that it replaces ${literal(event.replaces.map(({ text }) => text))}.` : ''}`;
    case 'unpinned':
      return `${event.label ?? 'The note'} is forgotten.`;
    case 'todos-set':
      return 'The to-do list is set.';
    case 'form-started':
      return `The questions of the form ${event.form} are now open. That needs no mention.`;
    case 'form-abandoned':
      return `The form ${event.form} is abandoned.`;
    case 'program-revised':
      return `The checklist is revised: ${literal(event.reason)}.`;
    default:
      return undefined;
  }
}

const INFERRED = ' It is inferred: mention it in your reply. The server has them confirm it.';
