import { addDays } from '@/lib/core/base/calendar';
import { midSentence } from '@/lib/core/base/prose';
import { NO_PREFERENCE } from '@/lib/core/definition/field-kind';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { readableAnswers, validate } from '@/lib/core/forms/answers';
import { showAlone, showDate, showValue, valueAsText } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { itemsNeeding } from '@/lib/core/forms/substitutes';
import { isAboutMemory } from '@/lib/core/grounding/proposals';
import { rootOf } from '@/lib/core/lists/addresses';
import { listIn } from '@/lib/core/lists/fold';
import type { Question } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import { answersIn, questionOfProposals } from './proposals';
import { compare, questionOfFlag } from './reviews';
import type { Scene } from './scene';

export interface Choice {
  value: string;
  label: string;
  description?: string;
  details?: readonly string[];
  /** The standing notes that name it. */
  notes?: string[];
}

/** How a field is filled without a model: some choices to tap, a box to type in, or both. */
export interface Input {
  field: string;
  label: string;
  choices: Choice[];
  multiple: boolean;
  box?: { type: 'date' | 'time' | 'number' | 'email' | 'tel' | 'text'; min?: string; max?: string };
}

export interface Controls {
  /** What the controls answer, for when the question has scrolled away or was never asked. */
  question: string;
  input?: Input;
  /** A hedged or early value that one tap confirms. */
  proposal?: Choice;
  /** The two ways to settle a flag. */
  flag?: { id: string; accept: string; keep: string };
  /** The words on the chips that take up, or turn down, all that the question proposes. */
  confirm?: { yes?: string; no?: string };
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
    return {
      question: questionOfItem(scene, question.item),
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
    input: inputOf(scene, field, question.options),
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
  if (confirm.some(isAboutMemory))
    return { confirm: { yes: 'Yes, from now on', no: `No, this ${workflow.noun} only` } };
  const [only] = answers;
  const isNamed = only && confirm.length === 1 && !['boolean', 'list', 'text'].includes(only.field.kind);
  return { confirm: { yes: isNamed ? `Yes, ${showValue(only.field, only.value, today)}` : 'Yes', no: 'No' } };
}

/** A list that has entries asks for the next, or says what is wrong with those that it has. */
export function questionOfField({ state }: Scene, { address, list, question }: Field): string {
  const { length } = listIn(state, address).ids;
  const answer = state.answers[address];
  if (!list || length === 0) return question;
  const isAgainstRule =
    answer?.status === 'invalid' && length >= list.min && !answer.derivation?.waitsFor?.length;
  return isAgainstRule ? `${answer.problem} What shall I change?` : list.next;
}

export function questionOfItem({ workflow, state }: Scene, address: string): string {
  return workflow.items.get(address)?.question ?? `Is “${state.items[address]?.title}” done?`;
}

const BOX_TYPES = {
  time: 'time',
  duration: 'number',
  number: 'number',
  headcount: 'number',
  email: 'email',
  phone: 'tel',
} as const;

export function inputOf(scene: Scene, field: Field, offered?: string[]): Input {
  const input = inputOfKind(scene, field, offered);
  if (field.noPreference !== NO_PREFERENCE || input.multiple) return input;
  return { ...input, choices: [...input.choices, { value: NO_PREFERENCE, label: 'No preference' }] };
}

function inputOfKind(scene: Scene, field: Field, offered: string[] = [...field.options.keys()]): Input {
  const input: Input = {
    field: field.address,
    label: field.label,
    choices: [],
    multiple: field.kind === 'list',
  };
  if (field.kind === 'boolean') {
    return {
      ...input,
      choices: [
        { value: 'yes', label: 'Yes' },
        { value: 'no', label: 'No' },
      ],
    };
  }
  if (offered.length > 0) {
    const choices = offered.map((value) => {
      const { label = value, description, details } = field.options.get(value) ?? {};
      return { value, label, description, details };
    });
    return { ...input, choices };
  }
  if (field.kind === 'date') return { ...input, ...dateInput(scene, field) };
  const counts = field.kind === 'headcount' ? [1, 2, 3, 4].filter((count) => validate(field, count).ok) : [];
  const types: Partial<Record<Field['kind'], NonNullable<Input['box']>['type']>> = BOX_TYPES;
  return {
    ...input,
    choices: counts.map((count) => ({ value: String(count), label: showAlone(field, count, scene.today) })),
    box: { type: types[field.kind] ?? 'text' },
  };
}

function dateInput({ workflow, state, today }: Scene, field: Field): Pick<Input, 'choices' | 'box'> {
  const start = field.after && answerOf(readableAnswers(workflow, state), field.after);
  if (typeof start !== 'string' || start === NO_PREFERENCE)
    return {
      choices: [],
      box: {
        type: 'date',
        min: field.notInPast ? today : undefined,
        max: field.notInFuture ? today : undefined,
      },
    };
  const dates = [1, 2, 3].map((days) => addDays(start, days));
  return {
    choices: dates.map((value) => ({ value, label: showDate(value, today) })),
    box: { type: 'date', min: dates[0] },
  };
}
