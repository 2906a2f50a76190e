import { sameValue } from '@/lib/core/base/json';
import { keyInWords, listOf } from '@/lib/core/base/prose';
import type { Excerpt } from '@/lib/core/files/events';
import { fileById } from '@/lib/core/files/files';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { phraseValue, showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Proposable } from '@/lib/core/grounding/events';
import { proposalFromFile } from '@/lib/core/grounding/proposals';
import { placeInList } from '@/lib/core/lists/addresses';
import type { Scene } from './scene';

/** What files give, waiting for one yes. */
export interface FileCard {
  /** "From your ticket". */
  title: string;
  /** Whom they name, so that someone else's is noticed. */
  holder?: string;
  rows: { field: string; label: string; shown: string; phrase: string; was?: string; excerpt: Excerpt }[];
}

/** Undefined unless all that is to be confirmed was read from files. */
export function fileCardOf(scene: Scene, confirm: readonly Proposable[] = []): FileCard | undefined {
  const { state, today } = scene;
  const rows = confirm.flatMap((operation) => {
    const excerpt = proposalFromFile(state, operation)?.excerpt;
    const field = operation.type === 'answer' && fieldAt(scene, operation.field);
    if (!excerpt || !field) return [];
    const { value, mode } = operation;
    const old = mode === 'add' ? undefined : valueOnRecord(state, field);
    return {
      field: field.address,
      label: (field.entry && partLabel(scene, field.entry.list, field.key)) ?? field.label,
      shown: showValue(field, value, today),
      phrase: field.entry ? showValue(field, value, today) : phraseValue(field, value, today),
      was: old === undefined || sameValue(old, value) ? undefined : showValue(field, old, today),
      excerpt,
    };
  });
  if (rows.length === 0 || rows.length < confirm.length) return undefined;
  const files = [...new Set(rows.flatMap(({ excerpt }) => fileById(state, excerpt.fileId) ?? []))];
  const names = files.map(({ name, reading }) => (reading?.noun ? `your ${keyInWords(reading.noun)}` : name));
  const holders = files.flatMap(({ reading }) => reading?.holder?.text ?? []);
  return {
    title: `From ${listOf([...new Set(names)])}`,
    holder: listOf([...new Set(holders)]) || undefined,
    rows,
  };
}

const partLabel = ({ workflow }: Scene, list: string, key: string) =>
  workflow.fields.get(list)?.list?.parts.get(key)?.label;

export function wordFileCard({ title, holder, rows }: FileCard): string {
  const entryOf = (index: number) => placeInList(rows[index]?.field ?? '')?.id;
  const values = rows.map(({ phrase, was }, index) => {
    const mark = index === 0 ? '' : entryOf(index) === entryOf(index - 1) ? ', ' : '; ';
    return `${mark}${phrase}${was ? ` (in place of ${was})` : ''}`;
  });
  return `${title}${holder ? ` (for ${holder})` : ''}: ${values.join('')}.`;
}
