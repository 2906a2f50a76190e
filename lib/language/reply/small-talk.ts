import { itemsUsing } from '@/lib/core/definition/workflow';
import { phraseValue } from '@/lib/core/display';
import type { ItemStatus } from '@/lib/core/events';
import { nextQuestion } from '@/lib/core/progress';
import { listOf } from '@/lib/core/prose';
import type { Scene } from '@/lib/core/views/scene';
import type { SmallTalk } from '@/lib/language/acts/small-talk';
import { openItems } from './ask';

export function answerSmallTalk(scene: Scene, talk: SmallTalk): string {
  const { workflow, state, today } = scene;
  switch (talk) {
    case 'greeting':
      return 'Hello!';
    case 'thanks':
      return 'You’re welcome.';
    case 'farewell':
      return 'Everything is saved, so come back whenever you like.';
    case 'wait':
      return 'Take your time.';
    case 'acknowledgement':
      return '';
    case 'person':
      return `I’ve noted on your ${workflow.noun} that you’d like to hear from a person.`;
    case 'restart':
      return `Tell me what is different and I’ll change it, or begin a new ${workflow.noun} from the start page.`;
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

const STANDING: Record<ItemStatus, string> = {
  pending: 'is still pending',
  done: 'is settled',
  deferred: 'is put off until later',
  declined: 'is declined',
  inapplicable: 'isn’t needed',
  retired: 'is no longer on your checklist',
};

/** Wanting something is not having it confirmed, so a goal's unconfirmed item speaks for the whole goal. */
export function reportProgress({ workflow, state }: Scene, address: string): string {
  const unconfirmed = workflow.goals
    .get(workflow.items.get(address)?.goal ?? '')
    ?.items.find((item) => item.verifiedBy && state.items[item.address]?.status === 'pending');
  const item = state.items[unconfirmed?.address ?? address];
  return item ? `${unconfirmed ? 'Not yet: ' : ''}“${item.title}” ${STANDING[item.status]}.` : '';
}
