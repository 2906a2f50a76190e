import type { LanguageModelV3 } from '@ai-sdk/provider';
import { Concierge } from '@/lib/agent/concierge';
import { describeError } from '@/lib/agent/describe-error';
import { Preparer } from '@/lib/agent/preparation/preparer';
import { applyTap } from '@/lib/agent/tap';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { Workflow } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { type Result, refused, unwrap } from '@/lib/core/refusal';
import type { State } from '@/lib/core/state';
import { publicState } from '@/lib/core/views/public-state';
import { Conversations, type Scope } from '@/lib/runners/conversations';
import { runnersFor } from '@/lib/runners/runners';
import type { Store } from '@/lib/runners/store';
import { checkStep, checkThroughout } from './checks';
import type { Scenario, Step } from './scenario-file';

export interface Rehearsal {
  /** Empty when the scenario passes. Otherwise all that is wrong after its first failing step. */
  problems: string[];
  transcript: { said: string; reply: string }[];
}

/** Plays a scenario through the real turn loop, with its clock held still. No effect leaves the store. */
export async function runScenario(
  scenario: Scenario,
  { store, workflows, hosted }: { store: Store; workflows: readonly Workflow[]; hosted?: LanguageModelV3 },
): Promise<Rehearsal> {
  const { problems, transcript }: Rehearsal = { problems: [], transcript: [] };
  const conversations = new Conversations({
    store,
    workflows,
    now: () => new Date(scenario.now).toISOString(),
  });
  const onError = (error: unknown) =>
    problems.push(error instanceof Error ? `${error.stack}` : String(error));
  // The built-in model would otherwise pass the scenario in a failing model's name.
  const noteFailure: Subscriber = (event) => {
    if (event.type === 'loop-failed') problems.push(`the model failed: ${describeError(event.error)}`);
  };
  const shared = { conversations, hosted, subscribers: [noteFailure], onError };
  const preparer = new Preparer(shared);
  const concierge = new Concierge({ ...shared, preparer });
  let conversation = unwrap(await conversations.start({ workflow: scenario.workflow }));
  const { id, workflow } = conversation;
  const messages = new Map<string, string>();

  for (const [index, step] of scenario.steps.entries()) {
    const name = `step ${index + 1}`;
    const said = step.say ?? `(${step.approve ?? step.deny ?? step.succeed ?? step.fail})`;
    const { version } = conversation.state;
    messages.set(name, said);
    const acted = await act({ conversations, concierge, preparer }, id, conversation.state, name, step);
    conversation = await concierge.settle((await conversations.load(id)) ?? conversation);
    const replies = ofType(await store.log.read(id, { after: version }), 'reply-sent');
    const reply = replies.map(({ text }) => text).join('\n\n');
    transcript.push({ said, reply });

    const state = publicState(conversation);
    const found = acted.ok
      ? [...checkStep(step, workflow, state, reply), ...checkThroughout(scenario, workflow, state, messages)]
      : [acted.refusal.message];
    problems.push(...found.map((problem) => `${name} (${JSON.stringify(said)}): ${problem}`));
    if (problems.length > 0) break;
  }
  await concierge.close();
  return { problems, transcript };
}

export async function act(
  parts: { conversations: Conversations; concierge: Concierge; preparer: Preparer },
  conversationId: string,
  state: State,
  id: string,
  { say, approve, deny, succeed, fail }: Step,
): Promise<Result<unknown>> {
  const scope: Scope = { conversationId, actor: { kind: 'traveler' }, channel: 'chat' };
  if (say !== undefined) return parts.concierge.send(scope, { id, text: say });

  const action = approve ?? deny;
  if (action !== undefined) {
    const approval = state.approvals.find((each) => each.action === action && each.status === 'pending');
    if (!approval) return refused('not-found', `no permission for ${action} is pending`);
    const tap = { type: 'decide-approval', approvalId: approval.id, granted: approve !== undefined } as const;
    return applyTap(parts, { ...scope, channel: 'tap' }, { id, tap });
  }

  const request = state.inbox.find(({ tag, status }) => tag === (succeed ?? fail) && status === 'pending');
  if (!request) return refused('not-found', `no inbox item tagged ${succeed ?? fail} is pending`);
  const { inbox } = runnersFor(parts.conversations, {
    conversationId,
    actor: { kind: 'host' },
    channel: 'api',
  });
  return inbox.resolve({ inboxId: request.id, outcome: succeed === undefined ? 'failure' : 'success' });
}
