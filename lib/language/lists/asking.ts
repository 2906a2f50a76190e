import { splitAddress } from '@/lib/core/base/address';
import type { Field } from '@/lib/core/definition/workflow';
import { moreOf, placeInList } from '@/lib/core/lists/addresses';
import type { Entry } from '@/lib/core/lists/entries';
import type { Answering } from '@/lib/core/turns/events';
import type { Message } from '@/lib/language/message';
import type { Span } from '@/lib/language/text';
import type { ListScene } from './known-list';

/** What the open question, and the rest of the workflow, have to do with a list. */
export interface Asking {
  /** `entries` asks for them. With `related`, some would be a fair answer, as items are to a total. */
  wants?: 'entries' | 'related';
  /** The entry that lacks a value, and which. */
  entry?: Entry;
  key?: string;
  /** The values in the message that are of a kind which no entry holds, and so are for other fields. */
  taken: Span[];
}

const UNMISTAKABLE = ['code', 'phone', 'email', 'time'];

export function askingOf(list: ListScene, message: Message): Asking {
  const isForeign = (kind: string) =>
    UNMISTAKABLE.includes(kind) &&
    !list.parts.some((part) => part.kind === kind || (kind === 'time' && part.kind === 'money'));
  const taken = message.mentions.filter(({ kind }) => isForeign(kind)).map(message.typedSpan);
  return { ...wantedBy(list, message.answering), taken };
}

function wantedBy(list: ListScene, answering: Answering | undefined): Omit<Asking, 'taken'> {
  const { field: address = '', confirm, either, flagId } = answering ?? {};
  if (confirm || either || flagId) return {};
  const { field, entries, scene, parts } = list;
  if (address === field.address || address === moreOf(field.address)) return { wants: 'entries' };
  const place = placeInList(address);
  if (place?.list === field.address)
    return { entry: entries.find(({ id }) => id === place.id), key: place.key };
  const asked = scene.workflow.fields.get(address);
  const isTotal =
    asked?.compute && asked.form === field.form && parts.some(({ kind }) => kind === asked.kind);
  return asked && (isTotal || opens(list, asked)) ? { wants: 'related' } : {};
}

/** Whether a yes to a field is all that the list waits for. */
export function opens({ field, scene: { answers } }: ListScene, { kind, address }: Field): boolean {
  const [form, key] = splitAddress(address);
  return (
    kind === 'boolean' &&
    !field.when(answers) &&
    field.when({ ...answers, [form]: { ...answers[form], [key]: true } })
  );
}
