import { dateIn } from '@/lib/core/base/calendar';
import { capitalise } from '@/lib/core/base/prose';
import { USUAL_PEOPLE } from '@/lib/core/definition/wording';
import { fieldOfFact, isList, type Workflow } from '@/lib/core/definition/workflow';
import { nameOf } from '@/lib/core/desk/desk';
import { showDate, valueAsText } from '@/lib/core/forms/display';
import {
  isInForce,
  type Memory,
  type MemoryOf,
  namespaceOfTraveler,
  newestFirst,
  type Origin,
  ofKind,
  SELF,
} from '@/lib/core/memory/memory';
import { emptyState } from '@/lib/core/state';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import { workflowOf } from '@/lib/engine/forgetting';
import { comparePins } from '@/lib/language/compare-pins';
import { readSummary } from '@/lib/memory/summary';
import type { Runtime } from '@/lib/server/runtime';
import { referenceOf } from '@/lib/store/identifiers';
import { inputsOfList } from './list-inputs';

export interface MemoryInput {
  name: string;
  label: string;
  value: string;
  type: 'text' | 'date' | 'document';
}

/** One memory, as a person reads it. */
export interface MemoryRow {
  id: string;
  kind: Memory['kind'];
  title: string;
  detail?: string;
  warning?: string;
  /** A document's whole text. */
  body?: string;
  /** Who it came from and when, and who corrected it. */
  source: string;
  quote?: string;
  conversation?: { id: string; reference: string };
  /** Empty where it can only be forgotten. */
  inputs: MemoryInput[];
  /** The others that it could be merged into. */
  namesakes: { id: string; title: string }[];
}

interface Reader {
  isStaff: boolean;
  now: string;
}

/** Every memory of a traveler, newest first. */
export async function readMemoryRows(
  parts: Pick<Runtime, 'store' | 'conversations'>,
  traveler: string,
  { isStaff }: Pick<Reader, 'isStaff'>,
): Promise<MemoryRow[]> {
  const memories = await parts.store.memory.read(namespaceOfTraveler(traveler));
  const workflows = new Map<string | undefined, Workflow | undefined>();
  const rows = [];
  for (const memory of memories) {
    const { conversationId } = memory.source;
    if (!workflows.has(conversationId)) workflows.set(conversationId, await workflowOf(parts, memory));
    rows.push(
      rowOf(memory, memories, workflows.get(conversationId), { isStaff, now: parts.conversations.now() }),
    );
  }
  return rows;
}

export function rowOf(
  memory: Memory,
  all: readonly Memory[],
  workflow: Workflow | undefined,
  reader: Reader,
): MemoryRow {
  const { id, kind, source, corrected } = memory;
  const timeZone = workflow?.timeZone ?? 'UTC';
  const told = (origin: Origin) =>
    `${whoOf(origin, reader, workflow?.people)}, ${showDate(dateIn(timeZone, origin.at), '')}`;
  const namesakes = all.filter(
    (other) =>
      other !== memory && other.kind === 'entity' && memory.kind === 'entity' && other.type === memory.type,
  );
  return {
    id,
    kind,
    source: [`From ${told(source)}`, corrected && `Corrected by ${told(corrected)}`]
      .filter(Boolean)
      .join(' · '),
    quote: source.quote,
    conversation: source.conversationId
      ? { id: source.conversationId, reference: referenceOf({ id: source.conversationId }) }
      : undefined,
    namesakes: namesakes.map((other) => ({ id: other.id, title: other.text })),
    ...contentOf(memory, all, workflow, { ...reader, today: dateIn(timeZone, reader.now) }),
  };
}

function whoOf({ actor }: Origin, { isStaff }: Reader, people = USUAL_PEOPLE): string {
  if (actor.kind === 'traveler' || actor.kind === 'model') return isStaff ? `the ${people.traveler}` : 'you';
  if (actor.kind === 'operator' && isStaff) return nameOf(actor);
  return actor.kind === 'supplier'
    ? `the ${people.supplier}`
    : actor.kind === 'operator' || actor.kind === 'host'
      ? 'our team'
      : 'our concierge';
}

function contentOf(
  memory: Memory,
  all: readonly Memory[],
  workflow: Workflow | undefined,
  { isStaff, today, now }: Reader & { today: string },
): Pick<MemoryRow, 'title' | 'detail' | 'warning' | 'body' | 'inputs'> {
  const input = (name: string, label: string, value = '', type: MemoryInput['type'] = 'text') => ({
    name,
    label,
    value,
    type,
  });
  const nameFor = (id: string) =>
    id === SELF
      ? isStaff
        ? nameOf({ kind: 'traveler' }, workflow?.people)
        : 'You'
      : all.find((other) => other.id === id)?.text;
  switch (memory.kind) {
    case 'pin': {
      const { text, until } = memory;
      return {
        title: text,
        detail: until && `${isInForce(memory, today) ? 'Until' : 'Lapsed after'} ${showDate(until, today)}`,
        warning: workflow && warningOn(memory, all, sceneOf(workflow, emptyState, now)),
        inputs: [input('text', 'Note', text), input('until', 'Last day', until, 'date')],
      };
    }
    case 'fact': {
      const field = memory.isAnswer && workflow && fieldOfFact(workflow, memory.key);
      return {
        title: memory.text,
        detail: memory.status === 'verified' ? 'Verified' : undefined,
        inputs: !field
          ? [input('text', 'Fact', memory.text)]
          : isList(field)
            ? inputsOfList(field, memory.value)
            : [input('text', field.label, valueAsText(memory.value ?? ''))],
      };
    }
    case 'entity': {
      const { name: _, ...others } = memory.attributes;
      const type = workflow?.memory?.entities?.[memory.type];
      return {
        title: memory.text,
        detail: [type?.label ?? memory.type, ...Object.values(others)].join(' · '),
        inputs: Object.keys(type?.schema.shape ?? {}).map((key) =>
          input(key, capitalise(key), memory.attributes[key]),
        ),
      };
    }
    case 'relation':
      return { title: `${nameFor(memory.from)} ${memory.text} ${nameFor(memory.to)}`, inputs: [] };
    case 'episode': {
      const company = memory.participants.flatMap((id) => (id === SELF ? [] : (nameFor(id) ?? `the ${id}`)));
      return {
        title: memory.text,
        detail: company.length > 0 ? `Also: ${company.join(', ')}` : undefined,
        inputs: [input('text', 'What happened', memory.text)],
      };
    }
    case 'document':
      return {
        title: readSummary(memory.text).title || memory.path,
        detail: isStaff ? memory.path : undefined,
        body: memory.text,
        inputs: [input('text', 'Text', memory.text, 'document')],
      };
  }
}

/** Nothing on this page replaces a note unasked, so one that is at odds with an older one says so. */
function warningOn(pin: MemoryOf<'pin'>, all: readonly Memory[], scene: Scene): string | undefined {
  const pins = newestFirst(ofKind(all, 'pin').filter((each) => isInForce(each, scene.today)));
  const older = pins.includes(pin) ? pins.slice(pins.indexOf(pin) + 1) : [];
  const rival = older.find(({ text }) => comparePins(scene, pin.text, text));
  return rival && `This may contradict “${rival.text}”. Does that still hold? If not, forget it.`;
}
