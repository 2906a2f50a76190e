import { setImmediate } from 'node:timers/promises';
import type { CatalogueEditLog } from '@/db/catalogue-edits';
import type { Desk } from '@/db/desk';
import { counted } from '@/lib/core/base/prose';
import { applyEdits } from '@/lib/core/catalogues/edits';
import type { Workflow } from '@/lib/core/definition/workflow';
import { replay } from '@/lib/core/evolve';
import { describeFault } from '@/lib/core/faults/faults';
import { CONSEQUENCES, type Consequence, consequencesOf } from '@/lib/core/views/consequences-of-edit';
import { panelsOf } from '@/lib/core/views/panels';
import { sceneOf } from '@/lib/core/views/scene';
import { Conversations } from '@/lib/store/commit/conversations';
import { referenceOf } from '@/lib/store/identifiers';
import type { Store } from '@/lib/store/store';

export interface Finding {
  kind: Consequence['kind'];
  /** "3 answers become held" */
  text: string;
  conversations: { id: string; reference: string; details: string[] }[];
}

export interface Rehearsal {
  /** "40 trips" */
  replayed: string;
  summary: string;
  findings: Finding[];
}

/**
 * Runs a definition over its stored conversations as shipping it would, and saves nothing. It needs no model.
 * Given the ids of the workflows to be served `beside` it, it also finds the conversations that none would open.
 */
export async function rehearse(
  store: Store & { desk: Desk; catalogueEdits: CatalogueEditLog },
  candidate: Workflow,
  { beside }: { beside?: string[] } = {},
): Promise<Rehearsal> {
  const workflows = [applyEdits(candidate, await store.catalogueEdits.read())];
  const conversations = new Conversations({ store, workflows });
  const { ids } = await store.desk.list({ workflow: candidate.id });
  const found = new Map<string, Consequence[]>();
  for (const id of ids) {
    found.set(
      id,
      await consequencesFor(conversations, id).catch((error) => [
        { kind: 'error' as const, detail: String(error) },
      ]),
    );
    await setImmediate();
  }
  for (const { id: workflow } of beside ? await store.desk.stranded([candidate.id, ...beside]) : []) {
    for (const id of (await store.desk.list({ workflow })).ids)
      found.set(id, [{ kind: 'stranded', detail: `stored under the id "${workflow}"` }]);
  }

  // Object.keys widens to string; these are exactly the table's keys.
  const findings = (Object.keys(CONSEQUENCES) as Consequence['kind'][]).flatMap((kind): Finding[] => {
    const affected = [...found].flatMap(([id, consequences]) => {
      const details = consequences.filter((each) => each.kind === kind).map(({ detail }) => detail);
      return details.length > 0 ? { id, reference: referenceOf({ id }), details } : [];
    });
    const count = affected.reduce((sum, { details }) => sum + details.length, 0);
    const [unit, one, several] = CONSEQUENCES[kind];
    const text = `${counted(count, unit === 'conversation' ? candidate.noun : unit)} ${count === 1 ? one : several}`;
    return count > 0 ? [{ kind, text, conversations: affected }] : [];
  });
  const parts = findings.map(({ text }) => text);
  const isLossless = findings.every(({ kind }) => kind !== 'lost' && kind !== 'stranded');
  const summary =
    parts.length === 0
      ? 'Nothing changes, and no answer is lost.'
      : `${[...parts, ...(isLossless ? ['no answer is lost'] : [])].join(', ')}.`;
  return { replayed: counted(found.size, candidate.noun), summary, findings };
}

async function consequencesFor(conversations: Conversations, id: string): Promise<Consequence[]> {
  const before = await conversations.load(id);
  if (!before) return [];
  const { conversation, events, resealed } = await conversations.rehearse(before);
  const { workflow, state } = conversation;
  // The page runs parts of a definition that deciding doesn't.
  const { faults } = workflow.guard.watch(() => panelsOf(sceneOf(workflow, state, conversations.now())));
  const found = consequencesOf(workflow, resealed ? replay(resealed.log) : before.state, state, events);
  const [fault] = [...state.faults.filter(({ isBlocking }) => isBlocking), ...faults];
  return fault ? [{ kind: 'error', detail: `${fault.place ?? fault.path}: ${describeFault(fault)}` }] : found;
}
