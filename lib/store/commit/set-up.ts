import { z } from 'zod';
import { ok, type Result } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import type { OpeningFact, Setup } from '@/lib/core/definition/definition';
import { BrokenRule } from '@/lib/core/definition/guard';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Context } from '@/lib/core/draft';
import { FACT_LIMIT } from '@/lib/core/facts/fact-operations';
import { namespaceOfTraveler, ofKind } from '@/lib/core/memory/memory';
import type { Operation } from '@/lib/core/operations';
import { emptyState } from '@/lib/core/state';
import type { Conversation, Scope } from '@/lib/store/conversation';
import { givenIdOf, newLinkToken } from '@/lib/store/identifiers';
import type { Commit, Store } from '@/lib/store/store';
import { commitOf, decideAll, type ProcessContext, type Step } from './commits';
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

/** What a new conversation starts with: the token's and the workflow's opening facts, and what is remembered of its traveler. */
export async function setUp(
  store: Store,
  defined: Workflow,
  {
    conversationId,
    traveler,
    verified,
  }: { conversationId: string; traveler: string; verified?: readonly OpeningFact[] },
): Promise<Beginning> {
  const start = {
    conversationId,
    traveler,
    travelerId: givenIdOf(traveler),
    verifiedFacts: verified && valuesOf(verified),
  };
  const { facts = [], memory } = defined;
  const own =
    typeof facts === 'function'
      ? await callWorkflow(defined, 'facts', FACTS_SECONDS, async () => checked(await facts(start)))
      : facts;
  const vouched = (verified ?? []).filter(({ key }) => !own.some((fact) => fact.key === key));
  const opening = [...vouched.map((fact) => ({ ...fact, verified: true })), ...own];
  const remembered = (memory && (await store.memory?.read(namespaceOfTraveler(traveler)))) ?? [];
  const operations = opening.map(
    ({ verified, ...fact }): Operation => ({
      ...fact,
      type: 'fact',
      status: verified ? 'verified' : 'stated',
    }),
  );
  const setup = {
    isReturning: remembered.length > 0,
    facts: valuesOf(opening),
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

const valuesOf = (facts: readonly OpeningFact[]) =>
  Object.fromEntries(facts.map(({ key, value }) => [key, value]));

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
  processContext: ProcessContext,
  opening?: Opening,
): Result<Commit> {
  const { actor = { kind: 'system' } as const, channel = 'code', operations = [] } = opening ?? {};
  const context: Context = { workflow, actor, channel, change: 'start', ...processContext };
  const creates = { id, workflow: workflow.id, traveler, linkToken: newLinkToken() };
  const blank = { ...creates, workflow, state: emptyState, updatedAt: context.now };
  const decided = decideAll(blank, [
    [{ type: 'start', setup }, context],
    ...commands.map((command): Step => [command, { ...context, actor: { kind: 'system' }, channel: 'code' }]),
    [{ type: 'record', operations, allOrNothing: true }, context],
  ]);
  return decided.ok ? ok({ ...commitOf(blank, decided.value, context.now), creates }) : decided;
}
