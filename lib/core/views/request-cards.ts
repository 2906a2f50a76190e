import { capitalise, midSentence } from '@/lib/core/base/prose';
import { obstaclesTo } from '@/lib/core/catalogues/obstacles';
import type { Action } from '@/lib/core/definition/workflow';
import { withIngredients } from '@/lib/core/derived/ingredients';
import { flagOnInput } from '@/lib/core/flags/flags';
import { responseAsText, showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { placeInList } from '@/lib/core/lists/addresses';
import { actionsOf } from '@/lib/core/requests/actions';
import type { InboxRequest } from '@/lib/core/requests/events';
import { wordingAt } from '@/lib/core/requests/outcome-words';
import { isUndelivered, progressOf, type Stage } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import type { Scene } from './scene';
import { detailOf, type ValueDetail } from './value-detail';

/** An action's latest request, with exactly what is or was to be sent. */
export interface RequestCard extends Pick<Action, 'key' | 'title' | 'recipient'> {
  stage: Stage;
  approvalId: string;
  rows: (ValueDetail & {
    label: string;
    shown: string;
    /** Why the traveler should look twice before allowing it. */
    doubt?: string;
  })[];
  /** Why it can't be allowed yet. */
  blockedBy?: string;
  /** What the supplier said. */
  response?: string;
  /** Where it stands, in a sentence. */
  note: string;
  /** The action's own word for its stage, and for the two answers that it can get. */
  label?: string;
  labels: { confirmed?: string; failed?: string };
  /** It was turned down, and that is a decision. */
  isFinal?: boolean;
}

export function requestCardsOf(scene: Scene, actions: readonly Action[] = actionsOf(scene)): RequestCard[] {
  const { workflow, state, today } = scene;
  return actions.flatMap(({ key, title, recipient, inputs, outcomes, entry }) => {
    const progress = progressOf(state, key);
    if (!progress) return [];
    const { stage, approval, request } = progress;
    const rows = inputs.flatMap((address) => {
      const [field, value] = [fieldAt({ workflow, state }, address), approval.inputs[address]];
      const doubt = stage === 'awaiting-permission' ? DOUBTS[doubtOf(state, address) ?? 'none'] : undefined;
      if (!field || value === undefined) return [];
      // The card's title has named the entry.
      const part = entry && workflow.fields.get(entry.list)?.list?.parts.get(placeInList(address)?.key ?? '');
      const { label } = part ?? field;
      return { label, shown: showValue(field, value, today), doubt, ...detailOf(field, value, today) };
    });
    const isStuck = isUndelivered(state, request);
    const own = isStuck ? undefined : wordingAt({ outcomes }, stage);
    return {
      key,
      title,
      recipient,
      stage,
      approvalId: approval.id,
      rows,
      note: own?.text ?? noteOf(stage, recipient, isStuck),
      label: own?.label,
      labels: { confirmed: outcomes?.confirmed?.label, failed: outcomes?.failed?.label },
      isFinal: stage === 'failed' ? outcomes?.failed?.final : undefined,
      blockedBy:
        stage === 'awaiting-permission'
          ? warningsOf(scene, inputs).find(({ blocks }) => blocks)?.message
          : undefined,
      response: responseAsText(request?.response) || undefined,
    };
  });
}

const DOUBTS = {
  unheard: 'may be misheard',
  flagged: 'may be out of date',
  inferred: 'inferred',
  none: undefined,
};

function doubtOf(state: State, field: string) {
  const all = withIngredients(state, [field]);
  if (all.some((each) => state.unmatched?.[each])) return 'unheard';
  if (flagOnInput(state, all)) return 'flagged';
  return all.some((each) => state.answers[each]?.source.inferred) ? 'inferred' : undefined;
}

/** What the traveler should know of a request's inputs before allowing it. */
export function warningsOf(scene: Scene, inputs: readonly string[]) {
  const { workflow, state } = scene;
  const obstacles = obstaclesTo(scene, inputs).map((each) => ({
    ...each,
    cause: 'unavailable' as const,
    blocks: true,
  }));
  const doubts = inputs.flatMap((field) => {
    const cause = doubtOf(state, field);
    if (!cause) return [];
    const blocks = flagOnInput(state, withIngredients(state, [field])) !== undefined;
    const subject = `The ${midSentence(fieldAt({ workflow, state }, field)?.label ?? field)}`;
    const doubt = cause === 'inferred' ? 'was inferred from your words' : DOUBTS[cause];
    const advice = blocks ? 'That has to be settled before this can be sent.' : 'Please check it.';
    return { field, cause, blocks, message: `${subject} ${doubt}. ${advice}` };
  });
  return [...obstacles, ...doubts];
}

function noteOf(stage: Stage, recipient: string, isStuck: boolean): string {
  if (isStuck) return `We haven’t been able to reach ${recipient}. It is waiting for someone on our team.`;
  return {
    'awaiting-permission': 'Waiting for your permission to send the request.',
    refused: 'You chose not to send the request.',
    requested: `${capitalise(recipient)} has not confirmed it yet.`,
    failed: `${capitalise(recipient)} couldn’t take the request.`,
    confirmed: `${capitalise(recipient)} has confirmed it.`,
  }[stage];
}

/** Inside a sentence. */
export const recipientOf = ({ workflow }: Scene, { to = '' }: Pick<InboxRequest, 'to'>) =>
  `our ${midSentence(workflow.agents.get(to)?.title ?? 'team')}`;

/** The traveler's own requests that the team, or another agent, has still to answer. */
export function teamRequestsOf(scene: Scene): { id: string; title: string; text: string }[] {
  return scene.state.inbox
    .filter(({ status, approvalId }) => status === 'pending' && !approvalId)
    .map((request) => ({ id: request.id, title: `With ${recipientOf(scene, request)}`, text: request.text }));
}
