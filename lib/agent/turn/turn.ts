import type { Ticket } from '@/lib/agent/models/gate';
import { isEdit } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import type { News } from '@/lib/core/requests/events';
import type { State } from '@/lib/core/state';
import type { Exhibit } from '@/lib/core/turns/events';
import type { Lookup, Reading } from '@/lib/language/language';
import type { Conversation } from '@/lib/store/conversation';
import { sceneWithout } from '@/lib/store/guests';
import type { Passage } from '@/lib/store/store';
import { consultGuide } from './consult-guide';
import type { Incoming } from './incoming';
import type { Known } from './known';
import { Readings } from './readings';
import type { TurnDependencies } from './turn-dependencies';
import type { Job } from './turn-writer';
import { TurnWriter } from './turn-writer';

/** One message being answered. What changes on the way is `writer.known`. */
export interface Turn {
  readonly dependencies: TurnDependencies;
  readonly message: Incoming;
  /** The state before anything in the message was saved. */
  readonly before: State;
  readonly news: readonly News[];
  readonly readings: Readings;
  /** The built-in readers' view of all that it answers. */
  readonly read: () => Reading;
  readonly guide: readonly Passage[];
  /** What the guide has for each question in the message. */
  readonly lookups: () => Lookup[];
  readonly writer: TurnWriter;
  readonly asides: Asides;
  readonly signal: AbortSignal;
  readonly ticket?: Ticket;
  /** Says that it has done what can't be done twice, so that it no longer gives way to a later message. */
  readonly standFirm: () => void;
}

/** What tools leave for the reply. */
export interface Asides {
  /** What memory has answered, for the built-in model to tell. */
  readonly recalled: string[];
  /** What they have to say themselves, beside any model's reply. It is Markdown. */
  readonly afterwords: string[];
  /** The options that a hosted model has looked at, in order. */
  readonly exhibits: Exhibit[];
}

/** Reads the guide, and what is remembered of the traveler. It writes nothing. */
export async function openTurn(
  dependencies: TurnDependencies,
  conversation: Conversation,
  job: Omit<Job, 'ticket'> & { standFirm?: () => void },
): Promise<Turn> {
  const { conversations, language } = dependencies;
  const { message, signal, standFirm = () => {} } = job;
  const ticket = dependencies.gate?.ticketFor(conversation.traveler);
  const writer = await TurnWriter.open(dependencies, conversation, { ...job, ticket });
  const { scene } = writer.known;
  const open = scene.state.turns.find(({ messageId }) => messageId === message.messageId);
  const guide = await conversations.store.guide.passages(scene.workflow.id);
  const readings = new Readings(language, message, () => writer.known);
  const read = () => readings.all();
  let lookups: Lookup[] | undefined;
  return {
    dependencies,
    message,
    before: (await stateOnArrival(dependencies, writer.known, message)) ?? scene.state,
    news: open?.news ?? [],
    readings,
    read,
    guide,
    lookups() {
      lookups ??= consultGuide(language, guide, read());
      return lookups;
    },
    writer,
    asides: { recalled: [], afterwords: [], exhibits: [] },
    signal,
    ticket,
    standFirm,
  };
}

/** Where something was saved before the turn began, such as a file for a field, the reply has still to tell what that changed. */
async function stateOnArrival(
  { conversations }: TurnDependencies,
  { conversation, secrets }: Known,
  { followed = [], earlier = [], sequence = 0, sentAt }: Incoming,
): Promise<State | undefined> {
  if (!followed.some(isEdit)) return undefined;
  const state = replay(
    await conversations.store.log.read(conversation.id, { before: (earlier[0]?.sequence ?? sequence) + 1 }),
  );
  // A turn that was ahead of this one has told of what it changed.
  return state.turns.length === 1
    ? sceneWithout(secrets, { ...conversation, state }, sentAt).state
    : undefined;
}
