import { midSentence } from '@/lib/core/base/prose';
import { type Field, isList } from '@/lib/core/definition/workflow';
import { fileFieldOf } from '@/lib/core/files/file-answers';
import { showAlone, showValue, valueAsText } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { itemsNeeding } from '@/lib/core/forms/substitutes';
import { isAboutMemory } from '@/lib/core/grounding/proposals';
import { rootOf } from '@/lib/core/lists/addresses';
import { listIn } from '@/lib/core/lists/fold';
import type { Question } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import { type EntryForm, entryFormOf, type WayOut, wayOutOf } from './entry-form';
import { type FileCard, fileCardOf } from './file-card';
import { type Choice, type Input, inputOf } from './inputs';
import { answersIn, questionOfProposals } from './proposals';
import { compare, questionOfFlag } from './reviews';
import type { Scene } from './scene';

export interface Controls {
  /** What the controls answer, for when the question has scrolled away or was never asked. */
  question: string;
  input?: Input;
  /** In place of an input, where a list waits for an entry. */
  entry?: EntryForm;
  wayOut?: WayOut;
  /** A hedged or early value that one tap confirms. */
  proposal?: Choice;
  /** The two ways to settle a flag. */
  flag?: { id: string; accept: string; keep: string };
  /** The words on the chips that take up, or turn down, all that the question proposes. */
  confirm?: { yes?: string; no?: string };
  /** What files give, which `confirm` takes up. */
  fileCard?: FileCard;
  /** In a read-back, the answers that can be taken out and given again. */
  wrong?: { field: string; label: string }[];
  /** "No thanks" is to the one option on offer, and not to the item. */
  isLoneOffer?: boolean;
  /** The item that "Done", "Later" and "No thanks" act on. */
  item?: { address: string; canComplete: boolean; canDefer: boolean; canDecline: boolean };
}

export function controlsOf(scene: Scene): Controls | undefined {
  const { workflow, state, today } = scene;
  const question = nextQuestion(workflow, state);
  const flag = state.flags.find(({ id }) => id === question?.flagId);
  if (flag) {
    const { before, after } = compare(scene, flag.differences[0] ?? {});
    const accept = after ? `Yes, ${after}` : 'Yes, remove it';
    return {
      question: questionOfFlag(scene, flag),
      flag: { id: flag.id, accept, keep: before ? `No, keep ${before}` : 'No, remove it' },
    };
  }
  const proposing = question && questionOfProposals(scene, question);
  if (proposing) return { question: proposing, ...chipsOf(scene, question) };
  if (question?.item) {
    const item = workflow.items.get(question.item);
    const optional = !item?.required;
    const fileField = fileFieldOf(scene, question);
    return {
      question: questionOfItem(scene, question.item),
      input: fileField && inputOf(scene, fileField),
      item: { address: question.item, canComplete: true, canDefer: optional, canDecline: optional },
    };
  }
  const field = fieldAt(scene, question?.field);
  if (!question || !field) return undefined;
  const item = itemsNeeding(workflow, state, rootOf(field.address)).find(
    ({ address }) => state.items[address]?.status === 'pending',
  );
  const { proposal } = question;
  const isLoneOffer = question.options?.length === 1 && field.options.size > 1;
  return {
    question: questionOfField(scene, field),
    ...(!isList(field)
      ? { input: inputOf(scene, field, question.options), wayOut: wayOutOf(scene, field) }
      : !isAgainstRule(scene, field) && { entry: entryFormOf(scene, field), wayOut: wayOutOf(scene, field) }),
    proposal:
      proposal === undefined || field.kind === 'boolean'
        ? undefined
        : { value: valueAsText(proposal), label: showAlone(field, proposal, today) },
    isLoneOffer,
    item: item && {
      address: item.address,
      canComplete: false,
      canDefer: !item.required,
      canDecline: !item.required && field.kind !== 'boolean' && !isLoneOffer,
    },
  };
}

function chipsOf(scene: Scene, { field: address = '', either, confirm = [], isReadBack }: Question) {
  const { workflow, today } = scene;
  const field = fieldAt(scene, address);
  if (field && either) {
    const choices = either.map((value) => ({
      value: valueAsText(value),
      label: showValue(field, value, today),
    }));
    return {
      input: { field: address, label: field.label, choices, multiple: false },
      confirm: { no: 'Neither' },
    };
  }
  const answers = answersIn(scene, confirm);
  if (isReadBack) {
    const wrong = answers.map(({ field: { address, label } }) => ({
      field: address,
      label: midSentence(label),
    }));
    return { confirm: { yes: 'Yes, that’s right' }, wrong };
  }
  const fileCard = fileCardOf(scene, confirm);
  if (fileCard) return { fileCard, confirm: { yes: 'Yes, that’s right', no: 'No' } };
  if (confirm.some(isAboutMemory))
    return { confirm: { yes: 'Yes, from now on', no: `No, this ${workflow.noun} only` } };
  const [only] = answers;
  const isNamed =
    only && confirm.length === 1 && !['boolean', 'list', 'text', 'file'].includes(only.field.kind);
  return { confirm: { yes: isNamed ? `Yes, ${showValue(only.field, only.value, today)}` : 'Yes', no: 'No' } };
}

/** A list that has entries asks for the next, or says what is wrong with those that it has. */
export function questionOfField(scene: Scene, field: Field): string {
  const { address, list, question } = field;
  const answer = scene.state.answers[address];
  if (!list || listIn(scene.state, address).ids.length === 0) return question;
  return answer?.status === 'invalid' && isAgainstRule(scene, field)
    ? `${answer.problem} What shall I change?`
    : list.next;
}

function isAgainstRule({ state }: Scene, { address, list }: Field): boolean {
  const { status, derivation } = state.answers[address] ?? {};
  const hasEnough = listIn(state, address).ids.length >= Math.max(list?.min ?? 0, 1);
  return status === 'invalid' && hasEnough && !derivation?.waitsFor?.length;
}

export function questionOfItem({ workflow, state }: Scene, address: string): string {
  return workflow.items.get(address)?.question ?? `Is “${state.items[address]?.title}” done?`;
}
