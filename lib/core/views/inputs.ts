import { addDays } from '@/lib/core/base/calendar';
import { capitalise } from '@/lib/core/base/prose';
import { bestFits } from '@/lib/core/catalogues/choices';
import type { Wishes } from '@/lib/core/definition/catalogues';
import { NO_PREFERENCE } from '@/lib/core/definition/field-kind';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { type FileField, isFileField, misfitOf } from '@/lib/core/files/file-answers';
import { describeTakes, filesIn } from '@/lib/core/files/files';
import { FILE_LIMITS, MEGABYTE } from '@/lib/core/files/limits';
import { readableAnswers, validate } from '@/lib/core/forms/answers';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { showAlone, showDate } from '@/lib/core/forms/display';
import { moreOf, rootOf } from '@/lib/core/lists/addresses';
import { optionCard } from './options';
import type { Scene } from './scene';

export interface Choice {
  value: string;
  label: string;
  description?: string;
  details?: readonly string[];
  picture?: string;
  /** The wishes that it doesn't meet, each as it would follow its name. */
  unmet?: string[];
  /** The standing notes that name it. */
  notes?: string[];
}

/** How a field is filled without a model: some choices to tap, a box to type in, or both. */
export interface Input {
  field: string;
  label: string;
  choices: Choice[];
  multiple: boolean;
  /** A sensitive value's is a `password`, whatever its kind. */
  box?: {
    type: 'date' | 'time' | 'number' | 'email' | 'tel' | 'text' | 'password';
    min?: string;
    max?: string;
  };
  /** Present where the choices are a few of a catalogue's. The rest are fetched when they are asked for. */
  catalogue?: { total: number };
  /** Present where files answer it. Its `choices` are then those that have been sent, and would fit. */
  files?: { types?: string[]; isSeveral: boolean; limits: string };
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
  const input = field.catalogueFor
    ? catalogueInput(scene, field, offered ?? shortlistOf(scene, field))
    : inputOfKind(scene, field, offered);
  if (field.noPreference !== NO_PREFERENCE || input.multiple) return input;
  return { ...input, choices: [...input.choices, { value: NO_PREFERENCE, label: 'No preference' }] };
}

export function catalogueInput(scene: Scene, field: Field, ids: readonly string[], wishes?: Wishes): Input {
  return {
    field: field.address,
    label: field.label,
    choices: ids.flatMap((id) => optionCard(scene, field, id, wishes) ?? []),
    multiple: false,
    catalogue: { total: field.options.size },
  };
}

/** What has been chosen, and then the best fits. */
function shortlistOf({ state, answers }: Scene, field: Field): string[] {
  const chosen = state.answers[field.address]?.value;
  return [...new Set([...(typeof chosen === 'string' ? [chosen] : []), ...bestFits(field, answers)])];
}

function inputOfKind(scene: Scene, field: Field, offered: string[] = [...field.options.keys()]): Input {
  const input: Input = {
    field: field.address,
    label: field.label,
    choices: [],
    multiple: field.kind === 'list',
  };
  if (field.sensitive) return { ...input, box: { type: 'password' } };
  if (isFileField(field)) return { ...input, ...fileInput(scene, field) };
  if (field.kind === 'boolean') {
    const isMore = field.isAside && field.address === moreOf(rootOf(field.address));
    return {
      ...input,
      choices: [
        { value: 'yes', label: isMore ? 'Add another' : 'Yes' },
        { value: 'no', label: isMore ? 'That’s all' : 'No' },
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

const MOST_SPARE_FILES = 4;

function fileInput({ state }: Scene, field: FileField): Pick<Input, 'choices' | 'files'> {
  const { types, several, bytes = Number.POSITIVE_INFINITY } = field.takes;
  const held = filesIn(valueOnRecord(state, field));
  const spare = (state.files ?? []).filter(
    (file) => !misfitOf(field, file) && !held.some(({ id }) => id === file.id),
  );
  const each = describeTakes({ ...field.takes, bytes: Math.min(bytes, FILE_LIMITS.megabytes * MEGABYTE) });
  const most = several?.max ? `At most ${several.max}, each` : 'Each';
  return {
    choices: spare.slice(-MOST_SPARE_FILES).map(({ id, name }) => ({ value: id, label: name })),
    files: {
      types,
      isSeveral: several !== undefined,
      limits: `${several ? `${most} ${each}` : capitalise(each)}.`,
    },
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
