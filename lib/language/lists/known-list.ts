import type { Json } from '@/lib/core/base/json';
import { onceEach } from '@/lib/core/base/once-each';
import { answerOf, type Field, isList, type ListField, type Workflow } from '@/lib/core/definition/workflow';
import { type Entry, entriesOf } from '@/lib/core/lists/entries';
import type { Scene } from '@/lib/core/views/scene';
import { FILLER } from '@/lib/language/common-words';
import { fold, wordsOf } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { isSaidAlone, type KnownWorkflow, withVocabulary } from '@/lib/language/vocabulary/vocabulary';

/** A list, with what its definition tells a reader. */
export interface KnownList {
  field: ListField;
  /** One entry as a workflow of its own, so that the readers of single answers can read its values. */
  workflow: KnownWorkflow;
  parts: KnownField[];
  /** The part by which an entry is called. */
  naming: KnownField;
  /** Its entries are called by a person's name, by a few words, or by a value such as a code. */
  of: 'people' | 'things' | 'values';
  /** By part, the single field that holds the same for a first entry which is not in the list. */
  twins: ReadonlyMap<string, Field>;
  /** The stems of all that the definition calls the list and its parts. */
  stems: ReadonlySet<string>;
}

/** A list in one conversation. */
export interface ListScene extends KnownList {
  scene: Scene;
  entries: Entry[];
}

const known = new WeakMap<Field, KnownWorkflow>();
const FORM = 'entry';

export const addressOfPart = (key: string) => `${FORM}.${key}`;

/** The parts of a list as the only fields of a workflow. */
export function entryWorkflowOf(workflow: Workflow, field: ListField): KnownWorkflow {
  const fields = [...field.list.parts.values()].map((part): [string, Field] => {
    const address = addressOfPart(part.key);
    const isPersonsName = part.key === field.list.namedBy && part.kind === 'text' && hasAge(field);
    const own = { address, form: FORM, factKey: address, kind: isPersonsName ? 'name' : part.kind } as const;
    return [address, { ...part, ...own, cues: part.cues ?? twinOf(workflow, field, part)?.cues }];
  });
  const entryWorkflow =
    known.get(field) ??
    withVocabulary({
      ...workflow,
      fields: new Map(fields),
      goals: new Map(),
      items: new Map(),
      actions: new Map(),
    });
  known.set(field, entryWorkflow);
  return entryWorkflow;
}

export const isAge = ({ label }: Field) => /^age\b/i.test(label);
const hasAge = ({ list }: ListField) => [...list.parts.values()].some(isAge);

/** Names and texts have labels too plain to go by: a guest's name is not the traveler's. */
function twinOf({ fields }: Workflow, list: ListField, part: Field): Field | undefined {
  if (part.kind === 'name' || part.kind === 'text') return undefined;
  return [...fields.values()].find(
    (field) =>
      isSaidAlone(field) &&
      field.form === list.form &&
      field.kind === part.kind &&
      (field.schema === part.schema || field.label === part.label),
  );
}

function knownList(workflow: Workflow, field: ListField): KnownList | [] {
  const entryWorkflow = entryWorkflowOf(workflow, field);
  const parts = [...entryWorkflow.fields.values()];
  const naming = parts.find(({ key }) => key === field.list.namedBy);
  if (!naming) return [];
  const twins = [...field.list.parts.values()].flatMap((part) => {
    const twin = twinOf(workflow, field, part);
    return twin ? [[part.key, twin] as const] : [];
  });
  const wording = [field, ...parts].flatMap(({ label, cues = [] }) => [label, ...cues]);
  const own = wordsOf(fold([field.list.noun, ...wording].join(' '))).filter(({ text }) => !FILLER.has(text));
  return {
    field,
    workflow: entryWorkflow,
    parts,
    naming,
    of: naming.kind === 'name' ? 'people' : ['text', 'place'].includes(naming.kind) ? 'things' : 'values',
    twins: new Map(twins.some(([key]) => key === naming.key) ? twins : []),
    stems: new Set(own.map(({ stem }) => stem)),
  };
}

const knownLists = onceEach((workflow: Workflow) =>
  [...workflow.fields.values()].filter(isList).flatMap((field) => knownList(workflow, field)),
);

export const listsIn = (scene: Scene): ListScene[] =>
  knownLists(scene.workflow).map((list) => ({ ...list, scene, entries: entriesOf(scene.state, list.field) }));

/** What a message about one entry is read against. */
export function entrySceneOf({ workflow, scene }: ListScene, entry?: Entry): Scene {
  return { ...scene, workflow, answers: { [FORM]: entry?.values ?? {} } };
}

/** What the single field beside a part holds, also while it is set aside. */
export function twinValueOf({ twins, scene }: ListScene, key: string): Json | undefined {
  const address = twins.get(key)?.address;
  return address && (answerOf(scene.answers, address) ?? scene.state.answers[address]?.value);
}
