import { asMarkdown, listOf, midSentence } from '@/lib/core/base/prose';
import { itemsUsing } from '@/lib/core/definition/workflow';
import { openFlags } from '@/lib/core/flags/flags';
import { phraseValue } from '@/lib/core/forms/display';
import type { ItemStatus } from '@/lib/core/goals/events';
import { actionAt, actionCompleting, itemAt } from '@/lib/core/requests/actions';
import { wordingAt } from '@/lib/core/requests/outcome-words';
import { isSent, type Stage } from '@/lib/core/requests/requests';
import { nextQuestion } from '@/lib/core/turns/questions';
import { requestCardsOf } from '@/lib/core/views/request-cards';
import { explainFlag } from '@/lib/core/views/reviews';
import type { Scene } from '@/lib/core/views/scene';
import { bookablesOf } from '@/lib/language/catalogues/bookable';
import { tellMissing } from '@/lib/language/catalogues/tell-changes';
import type { SmallTalk } from '@/lib/language/language';
import { openItems } from './ask';

export const OFFER = 'Say “ask a person” and I’ll put it to someone on our team.';

export function answerSmallTalk(scene: Scene, talk: SmallTalk): string {
  const { workflow, state, today } = scene;
  switch (talk) {
    case 'greeting':
      return 'Hello!';
    case 'thanks':
      return 'You’re welcome.';
    case 'farewell':
      return 'Your answers are kept, so come back whenever you like.';
    case 'wait':
      return 'Take your time.';
    case 'acknowledgement':
    case 'person':
      return '';
    case 'cancel':
      return `I haven’t cancelled anything. Tell me which part to drop, ${state.isRelayed ? 'if it is only one' : `or call off the whole ${workflow.noun} from its summary`}.`;
    case 'privacy':
      if (state.isRelayed)
        return 'I haven’t erased anything. Say “ask a person”, and our team will see to it.';
      return `I haven’t erased anything. ${workflow.memory ? '“What we remember” lets you have any one thing forgotten, and ' : ''}“Your data” on the start page erases everything.`;
    case 'restart':
      return `Tell me what is different and I’ll change it${state.isRelayed ? '' : `, or begin a new ${workflow.noun} from the start page`}.`;
    case 'help':
      return `I’m an automated concierge. Tell me about your ${workflow.noun} in any order, and ask questions as they come up. You can change any answer, put one off until later, or say “undo”.`;
    case 'summary': {
      const phrases = [...workflow.fields.values()].flatMap((field) => {
        const answer = state.answers[field.address];
        return answer?.status === 'filled' ? [phraseValue(field, answer.value, today)] : [];
      });
      return phrases.length > 0 ? `So far I have: ${listOf(phrases)}.` : 'I have no answers from you yet.';
    }
    case 'remaining': {
      const open = openItems(scene);
      return open.length > 0 && nextQuestion(workflow, state) ? `Still open: ${listOf(open)}.` : '';
    }
    case 'why': {
      const [item] = itemsUsing(workflow, nextQuestion(workflow, state)?.field ?? '');
      if (typeof item?.required === 'string') return item.required;
      if (!item) return `It’s one of the details we need for your ${workflow.noun}.`;
      return `It settles “${item.title}” on your checklist.${item.required ? '' : ' You can also tell me later.'}`;
    }
  }
}

const STATUS_WORDS: Record<ItemStatus, string> = {
  pending: 'is still pending',
  done: 'is settled',
  deferred: 'is put off until later',
  declined: 'is declined',
  inapplicable: 'isn’t needed',
  retired: 'is no longer on your checklist',
};

/** Wanting something is not having it confirmed, so an action speaks for its whole goal. */
export function reportProgress(scene: Scene, address: string): string {
  const { workflow, state } = scene;
  const own = itemAt(scene, address);
  const siblings = workflow.goals.get(own?.goal ?? '')?.items ?? [];
  const verified = own?.verifiedBy
    ? own
    : siblings.find(
        (item) => item.verifiedBy && !item.isForEach && state.items[item.address]?.status !== 'inapplicable',
      );
  const flag = openFlags(state).find(({ target }) => target === verified?.address);
  if (flag) return explainFlag(scene, flag);
  const card = requestCardsOf(scene).find(
    ({ key }) => key === actionCompleting(scene, verified?.address ?? '')?.key,
  );
  if (card) {
    const worded = wordingAt(actionAt(scene, card.key), card.stage)?.text;
    const details = isSent(card.stage) ? card.rows.map(({ label, shown }) => `${label}: ${shown}.`) : [];
    return [
      worded ? asMarkdown(worded) : STAGES[card.stage](midSentence(card.title)),
      card.stage === 'requested' && card.note !== worded && card.note,
      ...details,
      card.response && `They say: “${card.response}”`,
    ]
      .filter(Boolean)
      .join(' ');
  }
  const bookable = bookablesOf(scene).find(({ action }) => action.completes === address);
  if (bookable && state.items[address]?.status !== 'done') {
    const [missing = `Say “${bookable.field.label.toLowerCase()}” if you’d like to.`] = tellMissing(
      scene,
      bookable,
    );
    return `No: nothing has been requested for your ${midSentence(bookable.action.title)}. ${missing}`;
  }
  const item = state.items[verified?.address ?? address];
  return item
    ? `${verified && item.status === 'pending' ? 'Not yet: ' : ''}“${item.title}” ${STATUS_WORDS[item.status]}.`
    : '';
}

const STAGES: Record<Stage, (subject: string) => string> = {
  'awaiting-permission': (subject) =>
    `Not yet: the request for your ${subject} is waiting for you to allow it.`,
  refused: (subject) =>
    `No: you chose not to send the request for your ${subject}. Just ask if you change your mind.`,
  requested: (subject) => `Not yet: your ${subject} is requested.`,
  failed: (subject) => `No: the request for your ${subject} was turned down. You can have us ask again.`,
  confirmed: (subject) => `Yes, your ${subject} is confirmed.`,
};
