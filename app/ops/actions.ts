'use server';

import { z } from 'zod';
import { applyTap, tapSchema } from '@/lib/agent/tap';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { emptyState } from '@/lib/core/state';
import { sceneOf } from '@/lib/core/views/scene';
import { changeOption, optionChange } from '@/lib/desk/catalogue/change';
import { deskCommand, operationOf } from '@/lib/desk/commands';
import { actingAs, staffAction } from '@/lib/desk/gate';
import { openingAnswers } from '@/lib/desk/opening';
import { closeFaults } from '@/lib/desk/queue';
import { reveal } from '@/lib/desk/reveal';
import { changeStandingNote, noteChange } from '@/lib/desk/standing-notes';
import { runOperation } from '@/lib/engine/run-operation';
import { confirmErasure, eraseTraveler } from '@/lib/memory/erase';
import { callerId } from '@/lib/server/http/inputs';
import { refreshed } from '@/lib/server/http/refreshed';
import { NOT_FOUND } from '@/lib/store/conversation';
import { digestOf } from '@/lib/store/identifiers';
import { changeLink } from '@/lib/traveler/links';
import { changeMemory, memoryEdit } from '@/lib/traveler/memory/changes';

const onConversation = z.object({ conversationId: callerId });
const commandInput = onConversation.extend({ id: callerId, command: deskCommand });
const tapInput = onConversation.extend({
  id: callerId,
  tap: tapSchema,
  basedOn: z.int().optional(),
  confirmed: z.boolean().optional(),
});
const revealInput = onConversation.extend({ field: z.string().max(300) });
const memoryInput = onConversation.extend({ change: memoryEdit });
const startInput = z.object({
  id: callerId,
  workflow: z.string().max(200),
  answers: z.record(z.string().max(300), z.string().trim().max(1000)),
  note: z.string().trim(),
});

export async function runCommand(input: z.input<typeof commandInput>): Promise<Result<unknown>> {
  return staffAction('operator', commandInput, input, async (call, { conversationId, id, command }) => {
    const conversation = await call.conversations.load(conversationId);
    if (!conversation) return NOT_FOUND;
    const operation = operationOf(
      command,
      sceneOf(conversation.workflow, conversation.state, call.conversations.now()),
    );
    const result = await runOperation(
      call,
      { ...actingAs(call.member), conversationId },
      operation,
      `desk:${id}`,
      call.concierge.finishSoon,
    );
    if (command.type === 'close-fault' && command.everywhere)
      await closeFaults(call, conversation.workflow.id, command.path);
    return refreshed(result);
  });
}

export async function runTap(input: z.input<typeof tapInput>): Promise<Result<unknown>> {
  return staffAction('operator', tapInput, input, async (call, { conversationId, ...tap }) => {
    const scope = { ...actingAs(call.member), conversationId };
    return refreshed(await applyTap(call, scope, tap, call.concierge.finishSoon));
  });
}

export async function revealAnswer(input: z.input<typeof revealInput>): Promise<Result<string>> {
  return staffAction('operator', revealInput, input, ({ conversations, member }, { conversationId, field }) =>
    reveal(conversations, { ...actingAs(member), conversationId }, field),
  );
}

/** For someone who phoned. Returns the conversation's id. */
export async function startForTraveler(input: z.input<typeof startInput>): Promise<Result<string>> {
  return staffAction(
    'operator',
    startInput,
    input,
    async ({ conversations, member }, { id, answers, note, ...chosen }) => {
      const workflow = conversations.workflows.get(chosen.workflow);
      if (!workflow) return refused('unknown-target', 'There is no such workflow.');
      const operations = openingAnswers(sceneOf(workflow, emptyState, conversations.now()), answers);
      if (note) operations.push({ type: 'add-note', text: note });
      if (operations.length === 0)
        return refused('invalid-value', 'Enter at least one detail, so that it can be found again.');
      const started = await conversations.start({
        // A retry reaches the same conversation.
        id: digestOf(`${member.id} ${id}`).slice(0, 22),
        workflow: workflow.id,
        opening: { ...actingAs(member), operations },
      });
      return started.ok ? ok(started.value.id) : started;
    },
  );
}

/** Erases every conversation of the traveler whose conversation this is. */
export async function eraseTravelerOf(input: z.input<typeof onConversation>): Promise<Result<unknown>> {
  return staffAction('admin', onConversation, input, async (call, { conversationId }) => {
    const conversation = await call.conversations.load(conversationId);
    return conversation ? eraseTraveler(call, conversation.traveler) : confirmErasure(call.store, NOT_FOUND);
  });
}

/** Shuts out all who came by either link. The private one gets a new secret. */
export async function revokeLinksOf(input: z.input<typeof onConversation>): Promise<Result<unknown>> {
  return staffAction('operator', onConversation, input, async (call, { conversationId }) => {
    if (!(await call.conversations.load(conversationId))) return NOT_FOUND;
    for (const link of ['share', 'private'] as const)
      await changeLink(call, conversationId, { type: 'revoke', link });
    return refreshed(ok(undefined));
  });
}

/** Changes the memory of the traveler whose conversation this is. */
export async function changeMemoryOf(input: z.input<typeof memoryInput>): Promise<Result<unknown>> {
  return staffAction('operator', memoryInput, input, async (call, { conversationId, change }) => {
    const conversation = await call.conversations.load(conversationId);
    if (!conversation) return NOT_FOUND;
    return refreshed(await changeMemory(call, conversation.traveler, actingAs(call.member), change));
  });
}

export async function changeNote(input: z.input<typeof noteChange>): Promise<Result<unknown>> {
  return staffAction('admin', noteChange, input, async (call, given) =>
    refreshed(await changeStandingNote(call, given)),
  );
}

export async function changeCatalogue(input: z.input<typeof optionChange>): Promise<Result<unknown>> {
  return staffAction('admin', optionChange, input, async (call, given) =>
    refreshed(await changeOption(call, given)),
  );
}
