import { recollect } from '@/lib/agent/memory/recollection';
import { asMarkdown } from '@/lib/core/base/prose';
import type { Actor } from '@/lib/core/base/provenance';
import { isAgentSilent, mayTravelerReopen } from '@/lib/core/desk/desk';
import type { Ended } from '@/lib/core/desk/events';
import { isUnsentEmail } from '@/lib/core/effects/effects';
import { EDIT_TYPES } from '@/lib/core/events';
import { isBlocked } from '@/lib/core/faults/faults';
import { eventsForGuest } from '@/lib/core/guests/withhold';
import { hasSensitive } from '@/lib/core/sensitive/fields';
import { isAsked, nextQuestion } from '@/lib/core/turns/questions';
import type { Todo } from '@/lib/core/turns/todo';
import type { Subject } from '@/lib/core/undo/edit-history';
import { type OptionsPage, type OptionsQuery, optionsPageOf } from '@/lib/core/views/all-options';
import { type Controls, controlsOf } from '@/lib/core/views/controls';
import { type Panels, panelsOf, summaryLineOf } from '@/lib/core/views/panels';
import { withoutRepeats } from '@/lib/core/views/repeated-options';
import { type RequestCard, requestCardsOf, teamRequestsOf } from '@/lib/core/views/request-cards';
import { type Review, reviewsOf } from '@/lib/core/views/reviews';
import type { Scene } from '@/lib/core/views/scene';
import { type Story, storyOf } from '@/lib/core/views/story';
import { type ToolCard, toolCardsOf } from '@/lib/core/views/tool-cards';
import type { Exchange } from '@/lib/core/views/transcript';
import { nameOfSection } from '@/lib/guide/places';
import type { Runtime } from '@/lib/server/runtime';
import type { Conversations } from '@/lib/store/commit/conversations';
import { watchAndReport } from '@/lib/store/commit/report-faults';
import type { Conversation } from '@/lib/store/conversation';
import { readExchanges } from '@/lib/store/exchanges';
import { sceneFor, sceneWithout, secretsFrom } from '@/lib/store/guests';
import { choicesWithNotes, storyWithNotes, withOptionNotes } from '@/lib/traveler/memory/option-notes';

const TRAVELER: Actor = { kind: 'traveler' };
const EVENTS_A_PAGE = 200;
const MOST_LISTED = 50;

/** The chat and the panels come from one version of the log, so they can't disagree. */
export interface ConversationView {
  version: number;
  summary: string;
  panels: Panels;
  exchanges: Exchange[];
  hasEarlier: boolean;
  controls?: Controls;
  /** Whether the last reply asks what the controls answer. */
  isAsked: boolean;
  requests: RequestCard[];
  toolCards: ToolCard[];
  reviews: Review[];
  teamRequests: ReturnType<typeof teamRequestsOf>;
  todos: Todo[];
  takenOverBy?: string;
  ended?: { as: Ended['as']; mayReopen: boolean };
  /** A fault in the workflow keeps anything from following from the answers. */
  isBlocked: boolean;
  hasAskedForPerson: boolean;
  /** The last reply offers to put a question to a person. */
  offersPerson: boolean;
  /** Sections of the guide that may help. Each is a chip that sends its name. */
  suggestedSections: string[];
  /** An email is about to go out, unless the page says that the traveler has seen the news. */
  hasUnseenNews: boolean;
  /** A message may hold a sensitive value, so the browser stores none. */
  hasSensitive: boolean;
}

export async function conversationView(
  conversations: Conversations,
  conversation: Conversation,
  pages = 1,
  viewer = TRAVELER,
): Promise<ConversationView> {
  const secrets = await secretsFrom(viewer, conversations, conversation);
  const scene = sceneWithout(secrets, conversation, conversations.now());
  const limit = pages * EVENTS_A_PAGE;
  const [transcript, { notes }] = await Promise.all([
    readExchanges(conversations.store.log, {
      conversationId: conversation.id,
      scene,
      viewer,
      limit,
      secrets,
    }),
    recollect(conversations, conversation, { isGuest: true }),
  ]);
  return watchAndReport(conversations, conversation, () =>
    withOptionNotes(withoutRepeats(viewOf(scene, transcript)), scene, notes),
  );
}

function viewOf(
  scene: Scene,
  transcript: Pick<ConversationView, 'exchanges' | 'hasEarlier'>,
): ConversationView {
  const { workflow, state } = scene;
  const { outcome = 'completed', reply } = transcript.exchanges.findLast((each) => each.reply) ?? {};
  const controls = isAgentSilent(state) ? undefined : controlsOf(scene);
  // A hosted model may not have named the values that a tap would confirm.
  const isShown = !controls?.confirm || reply?.text.includes(asMarkdown(controls.question)) === true;
  return {
    ...transcript,
    version: state.version,
    summary: summaryLineOf(scene),
    panels: panelsOf(scene),
    controls,
    takenOverBy: state.takeover && (state.takeover.by.name ?? 'our team'),
    ended: state.ended && { as: state.ended.as, mayReopen: mayTravelerReopen(state) },
    isBlocked: isBlocked(state) && !state.ended,
    hasAskedForPerson: state.inbox.some(({ tag, status }) => tag === 'person' && status === 'pending'),
    requests: requestCardsOf(scene),
    toolCards: toolCardsOf(scene),
    reviews: reviewsOf(scene),
    teamRequests: state.ended ? [] : teamRequestsOf(scene),
    todos: state.ended ? [] : state.todos,
    offersPerson: state.offer !== undefined && !isAgentSilent(state),
    suggestedSections: isAgentSilent(state) ? [] : (state.guide?.suggested ?? []).map(nameOfSection),
    hasUnseenNews: state.effects.some(isUnsentEmail),
    hasSensitive: hasSensitive(workflow),
    isAsked:
      isShown &&
      outcome === 'completed' &&
      state.asking.silences === 0 &&
      isAsked(state, nextQuestion(workflow, state)),
  };
}

export async function storyView(
  conversations: Conversations,
  conversation: Conversation,
  subject: Subject,
  reader = TRAVELER,
): Promise<Story | undefined> {
  const { id, workflow, state } = conversation;
  const secrets = await secretsFrom(reader, conversations, conversation);
  const scene = sceneWithout(secrets, conversation, conversations.now());
  const edits = await conversations.store.log.read(id, {
    before: state.version + 1,
    types: [...EDIT_TYPES, 'answer-revealed'],
  });
  const { notes } = await recollect(conversations, conversation, { isGuest: true });
  return storyWithNotes(
    storyOf(scene, subject, eventsForGuest(workflow, edits, secrets), reader),
    scene,
    notes,
  );
}

export async function optionsView(
  conversations: Conversations,
  conversation: Conversation,
  query: OptionsQuery,
  reader = TRAVELER,
): Promise<OptionsPage | undefined> {
  const scene = await sceneFor(reader, conversations, conversation);
  const { notes } = await recollect(conversations, conversation, { isGuest: true });
  const page = optionsPageOf(scene, query);
  return page && { ...page, choices: choicesWithNotes(query.field, page.choices, scene, notes) };
}

export interface OwnConversation {
  id: string;
  title: string;
  summary: string;
  progress: Panels['progress'];
  ended?: Ended['as'];
}

/** The traveler's conversations, from any of their devices, and those that this browser opened by a link. */
export async function ownConversations(
  { store, conversations }: Pick<Runtime, 'store' | 'conversations'>,
  browser: string,
  workflowId: string,
): Promise<OwnConversation[]> {
  const own = await store.log.conversationsOf(await store.devices.travelerOf(browser));
  const ids = new Set([
    ...own.slice(0, MOST_LISTED),
    ...(await store.access.grantedTo(browser, MOST_LISTED)),
  ]);
  const loaded = await Promise.all([...ids].map((id) => conversations.load(id)));
  const listings = loaded
    .filter((conversation): conversation is Conversation => conversation?.workflow.id === workflowId)
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
    .slice(0, MOST_LISTED)
    .map(async (conversation) => {
      const { id, workflow, state } = conversation;
      const scene = await sceneFor(own.includes(id) ? {} : { isGuest: true }, conversations, conversation);
      return {
        id,
        title: workflow.title,
        summary: summaryLineOf(scene),
        progress: panelsOf(scene).progress,
        ended: state.ended?.as,
      };
    });
  return Promise.all(listings);
}
