import { z } from 'zod';
import { ok, type Result, refuse, refused } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import { type Event, ofType } from '@/lib/core/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { eventsForGuest } from '@/lib/core/guests/withhold';
import type { Operation } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import { MESSAGE_LIMIT } from '@/lib/core/turns/message';
import { isAsked, nextQuestion } from '@/lib/core/turns/questions';
import { controlsOf } from '@/lib/core/views/controls';
import { tellExpectation } from '@/lib/core/views/expectation';
import { impactOf } from '@/lib/core/views/reviews';
import type { Scene } from '@/lib/core/views/scene';
import type { Language, Occasion } from '@/lib/language/language';
import { type Committed, NOT_FOUND, type Scope } from '@/lib/store/conversation';
import { sceneWithout, secretsFrom } from '@/lib/store/guests';
import type { Dependencies } from './dependencies';
import { type Notes, withNotes } from './memory/option-notes';
import { recollect } from './memory/recollection';
import { flawIn, newEntry } from './new-entry';
import type { Preparer } from './preparation/preparer';

const key = z.string().max(300);
const text = z.string().max(MESSAGE_LIMIT);

/** What a chip, a card or a button in a panel asks for. Values arrive as the text of an input. */
export const tapSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), field: key, text, mode: z.enum(['add', 'remove']).optional() }),
  z.object({ type: z.literal('add-entry'), field: key, values: z.record(key, text) }),
  z.object({ type: z.literal('look-up-again'), field: key }),
  z.object({ type: z.literal('retract'), field: key }),
  z.object({ type: z.literal('confirm'), question: text }),
  z.object({ type: z.literal('dismiss'), question: text }),
  z.object({ type: z.literal('decide'), item: key, decision: z.enum(['done', 'deferred', 'declined']) }),
  z.object({ type: z.literal('reopen'), item: key }),
  z.object({ type: z.literal('fact'), factId: key, text }),
  z.object({ type: z.literal('retract-fact'), factId: key }),
  z.object({ type: z.literal('verify-fact'), factId: key }),
  z.object({
    type: z.literal('verify-against-file'),
    field: key.optional(),
    factId: key.optional(),
    fileId: key,
    page: z.int(),
  }),
  z.object({
    type: z.enum(['undo', 'redo']),
    change: key.optional(),
    field: key.optional(),
    item: key.optional(),
    factId: key.optional(),
  }),
  z.object({ type: z.literal('resolve-flag'), flagId: key, resolution: z.enum(['keep', 'accept']) }),
  z.object({ type: z.literal('decide-approval'), approvalId: key, granted: z.boolean() }),
  z.object({ type: z.literal('ask-again'), action: key }),
  z.object({ type: z.literal('ask-team') }),
  z.object({ type: z.literal('ask-person') }),
  z.object({ type: z.literal('mark-seen') }),
  z.object({ type: z.literal('dismiss-todos') }),
  z.object({ type: z.literal('cancel') }),
  z.object({ type: z.literal('reopen-conversation') }),
]);

export type Tap = z.infer<typeof tapSchema>;

export interface TapRequest {
  id: string;
  tap: Tap;
  basedOn?: number;
  /** The traveler has been shown what the tap does to something already sent, and wants it still. */
  confirmed?: boolean;
}

const MOVED_ON = refused('stale', 'The question has changed in the meantime, so nothing was saved.');

/** Saves a tap and, if a traveler's moves the conversation on, asks the next question. Saving needs no model. */
export async function applyTap(
  {
    conversations,
    language,
    preparer,
  }: Pick<Dependencies, 'conversations' | 'language'> & { preparer?: Preparer },
  scope: Scope,
  { id, tap, basedOn, confirmed }: TapRequest,
  /** How long to wait for preparation, which may need a model. */
  waitFor = (work: Promise<unknown>) => work,
): Promise<Result<undefined>> {
  const before = await conversations.load(scope.conversationId);
  if (!before) return NOT_FOUND;
  const change = `tap:${id}`;
  const secrets = await secretsFrom(scope.actor, conversations, before);
  const sceneAt = (state: State) => sceneWithout(secrets, { ...before, state }, conversations.now());
  const shown = (events: readonly Event[]) => eventsForGuest(before.workflow, events, secrets);
  const scene = sceneAt(before.state);
  const { notes } = await recollect(conversations, before, { isGuest: true });
  const replyTo = ({ conversation, events }: Committed, replyId: string) =>
    scope.actor.kind === 'traveler'
      ? replyAfter(
          language,
          { scene: sceneAt(conversation.state), before: scene.state, events: shown(events) },
          notes,
          replyId,
        )
      : undefined;

  const isAnswer = tap.type === 'confirm' || tap.type === 'dismiss';
  // A repeat of a tap that has landed finds another question too, and has to succeed.
  if (isAnswer && tap.question !== controlsOf(scene)?.question)
    return (await conversations.store.log.readCommand(scope.conversationId, change))
      ? ok(undefined)
      : MOVED_ON;

  const operations = operationsOf(tap, scene, language);
  if (!operations.ok) return operations;

  const result = await conversations.commit(
    scope,
    {
      type: 'record',
      operations: operations.value,
      basedOn: isAnswer ? before.state.version : basedOn,
    },
    {
      id: change,
      // What to ask next depends on what preparation fills in.
      followUp: (conversation, events) =>
        preparer?.holdsUpReply(conversation) ? undefined : replyTo({ conversation, events }, change),
      veto({ conversation, events }) {
        // An entry is saved whole or not at all, so that its form can be mended and sent again.
        const flaw = tap.type === 'add-entry' && flawIn(shown(events), tap.field);
        if (flaw) return flaw;
        // A proposal has said what it would affect.
        const impact =
          confirmed || tap.type === 'confirm'
            ? undefined
            : impactOf(sceneAt(conversation.state), shown(events));
        return impact ? refuse('needs-confirmation', impact) : undefined;
      },
    },
  );
  if (!result.ok) return result;

  const saved = result.value;
  if (preparer?.isDue(saved.conversation)) {
    const replyId = `after:${change}`;
    const hasReplied = !preparer.holdsUpReply(saved.conversation);
    const replied = preparer.run(saved.conversation, { change }).then(({ conversation, events }) => {
      const { workflow, state } = conversation;
      // A message or a later tap may have had its reply in the meantime.
      const isOvertaken =
        state.question?.replyId !== before.state.question?.replyId &&
        isAsked(state, nextQuestion(workflow, state));
      if (hasReplied || isOvertaken) return;
      const reply = replyTo({ conversation, events: [...saved.events, ...events] }, replyId);
      return reply && conversations.commit(scope, reply, { id: replyId, change });
    });
    await waitFor(replied);
  }
  const [first] = ofType(shown(saved.events), 'operation-refused');
  return first ? { ok: false, refusal: first.refusal } : ok(undefined);
}

function operationsOf(tap: Tap, scene: Scene, language: Language): Result<Operation[]> {
  if (tap.type === 'add-entry') return newEntry(tap, scene, language);
  return ok(
    tap.type === 'confirm'
      ? (nextQuestion(scene.workflow, scene.state)?.confirm ?? [])
      : [operationOf(tap, scene, language)],
  );
}

function operationOf(
  tap: Exclude<Tap, { type: 'confirm' | 'add-entry' }>,
  scene: Scene,
  language: Language,
): Operation {
  switch (tap.type) {
    case 'dismiss':
      return { type: 'dismiss' };
    case 'answer': {
      const field = fieldAt(scene, tap.field);
      // What is taken from a list is named exactly, commas and all.
      const read = field ? language.parse(field, tap.text, scene) : tap.text;
      const value = tap.mode === 'remove' ? [tap.text] : read;
      return { type: 'answer', field: tap.field, value, ...(tap.mode && { mode: tap.mode }) };
    }
    case 'resolve-flag':
      return { ...tap, reason: 'Chosen with a tap.' };
    case 'ask-team':
      return { type: 'post-request', tag: 'question', text: scene.state.offer ?? '' };
    case 'ask-person':
      return { type: 'post-request', tag: 'person', text: 'I’d like to talk to a person.' };
    case 'dismiss-todos':
      return { type: 'set-todos', todos: [] };
    case 'cancel':
      return { type: 'end-conversation', as: 'cancelled' };
    default:
      return tap;
  }
}

const SILENT: Event['type'][] = ['operation-refused', 'nothing-changed', 'effect-dropped', 'todos-set'];

/** A turn under way will ask the next question itself. */
function replyAfter(
  language: Language,
  occasion: Occasion,
  notes: Notes,
  replyId: string,
): Command | undefined {
  const { workflow, state } = occasion.scene;
  if (state.turns.length > 0 || occasion.events.every(({ type }) => SILENT.includes(type))) return undefined;
  const worded = withNotes(language, occasion, notes, language.word(occasion));
  const text = [worded, tellExpectation(occasion.scene, occasion.events)].filter(Boolean).join('\n\n');
  const question = nextQuestion(workflow, state);
  return text ? { type: 'send-reply', reply: { replyId, text, question } } : undefined;
}
