import { z } from 'zod';
import type { Command, Operation } from '@/lib/core/commands';
import type { Context } from '@/lib/core/decide/draft';
import { FACT_LIMIT } from '@/lib/core/decide/fact-operations';
import type { Setup } from '@/lib/core/definition/definition';
import { BrokenRule } from '@/lib/core/definition/guard';
import type { Workflow } from '@/lib/core/definition/workflow';
import { namespaceOfTraveler, ofKind } from '@/lib/core/memory';
import { ok, type Result } from '@/lib/core/refusal';
import { emptyState } from '@/lib/core/state';
import { commitOf, decideAll, type Step, type Surroundings } from './commits';
import type { Conversation, Scope } from './conversations';
import { newLinkToken } from './identifiers';
import type { Commit, Store } from './store';
import { callWorkflow, WorkflowFaultError } from './workflow-calls';

/** What the caller records as the conversation starts, and in whose name. */
export type Opening = Omit<Scope, 'conversationId'> & { operations: Operation[] };

const FACTS_SECONDS = 15;

interface Beginning {
  /** As resolved for this conversation. */
  workflow: Workflow;
  setup: Setup;
  commands: Command[];
}

/** What a new conversation starts with: the workflow's opening facts, and what is remembered of its traveler. */
export async function setUp(
  store: Store,
  defined: Workflow,
  start: { conversationId: string; traveler: string },
): Promise<Beginning> {
  const { facts = [], memory } = defined;
  const opening =
    typeof facts === 'function'
      ? await callWorkflow(defined, 'facts', FACTS_SECONDS, async () => checked(await facts(start)))
      : facts;
  const remembered = (memory && (await store.memory?.read(namespaceOfTraveler(start.traveler)))) ?? [];
  const operations = opening.map(
    ({ verified, ...fact }): Operation => ({
      ...fact,
      type: 'fact',
      status: verified ? 'verified' : 'stated',
    }),
  );
  const setup = {
    isReturning: remembered.length > 0,
    facts: Object.fromEntries(opening.map(({ key, value }) => [key, value])),
  };
  const workflow = defined.resolve(setup);
  if (workflow.unresolved) throw new WorkflowFaultError(workflow.unresolved);
  return {
    workflow,
    setup,
    commands: [
      { type: 'record', operations, allOrNothing: true },
      { type: 'carry', facts: ofKind(remembered, 'fact') },
    ],
  };
}

/** Definitions are loaded without the type checker. */
function checked<Facts>(facts: Facts): Facts {
  if (z.array(z.object({ text: z.string().trim().min(1).max(FACT_LIMIT) })).safeParse(facts).success)
    return facts;
  throw new BrokenRule(
    `It has to return a list of facts, each with a text of up to ${FACT_LIMIT} characters.`,
  );
}

/** The commit that creates a conversation. One refusal among its commands refuses it whole. */
export function firstCommit(
  { id, traveler, workflow, setup, commands }: Beginning & Pick<Conversation, 'id' | 'traveler'>,
  surroundings: Surroundings,
  opening?: Opening,
): Result<Commit> {
  const { actor = { kind: 'system' } as const, channel = 'code', operations = [] } = opening ?? {};
  const context: Context = { workflow, actor, channel, change: 'start', ...surroundings };
  const creates = { id, workflow: workflow.id, traveler, linkToken: newLinkToken() };
  const blank = { ...creates, workflow, state: emptyState, updatedAt: context.now };
  const decided = decideAll(blank, [
    [{ type: 'start', setup }, context],
    ...commands.map((command): Step => [command, { ...context, actor: { kind: 'system' }, channel: 'code' }]),
    [{ type: 'record', operations, allOrNothing: true }, context],
  ]);
  return decided.ok ? ok({ ...commitOf(blank, decided.value, context.now), creates }) : decided;
}
