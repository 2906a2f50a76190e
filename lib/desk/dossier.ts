import { splitAddress } from '@/lib/core/base/address';
import { type ConversationStatus, statusOf } from '@/lib/core/desk/status';
import { tasksAt } from '@/lib/core/desk/tasks';
import type { Event } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { openFlags } from '@/lib/core/flags/flags';
import type { ProgramGoal } from '@/lib/core/goals/events';
import { addressesOf } from '@/lib/core/goals/goals';
import { blockingRequests, isSent } from '@/lib/core/requests/requests';
import { type Panels, panelsOf } from '@/lib/core/views/panels';
import { type RequestCard, requestCardsOf } from '@/lib/core/views/request-cards';
import { sceneOf } from '@/lib/core/views/scene';
import { headingOf, type TaskHeading } from '@/lib/core/views/task-case';
import { entryOf, type TimelineEntry } from '@/lib/core/views/timeline';
import { type ToolCard, toolCardsOf } from '@/lib/core/views/tool-cards';
import type { Conversation } from '@/lib/store/conversation';
import { linkPathOf } from '@/lib/store/identifiers';
import { type Holdings, holdingsOf } from '@/lib/traveler/privacy';
import type { StaffCall } from './gate';
import { type Header, open } from './headers';
import { type Thread, threadOf } from './thread';
import { type Usage, usageOf } from './usage';

export interface Program {
  version: number;
  goals: ProgramGoal[];
  /** What revisions have dropped. A restored key gets its progress back. */
  retired: { goal: Omit<ProgramGoal, 'items'>; item: ProgramGoal['items'][number] }[];
}

/** One conversation, for staff. */
export interface Dossier {
  header: Header;
  version: number;
  usage: Usage;
  /** Absent where the workflow requires a sign-in. */
  link?: string;
  thread: Thread;
  panels: Panels;
  tasks: (TaskHeading & { key: string })[];
  /** Cards that wait for the traveler, who may be on the phone. */
  cards: RequestCard[];
  toolCards: ToolCard[];
  program: Program;
  /** The facts that complete items, for someone who has such evidence in hand. */
  evidenceKeys: { key: string; title: string }[];
  /** The items that wait for a supplier's answer, which no other evidence completes meanwhile. */
  awaited: string[];
  /** For admins, who can erase them. */
  holdings?: Holdings;
}

export async function readDossier(
  { conversations, store, settings, member }: StaffCall,
  conversation: Conversation,
  pages: number,
): Promise<Dossier> {
  const opened = open(conversation, conversations.now());
  const { scene, header } = opened;
  const { workflow, state, traveler } = conversation;
  const current = state.program.goals.flatMap(addressesOf);
  const retired = Object.entries(state.items).flatMap(([address, { title }]) => {
    const [goal, key] = splitAddress(address);
    return current.includes(address)
      ? []
      : { goal: { key: goal, title: workflow.goals.get(goal)?.title ?? title }, item: { key, title } };
  });
  return {
    header,
    version: state.version,
    usage: usageOf(await store.desk.talliesOf(conversation.id)),
    link: workflow.requireSignIn ? undefined : (settings.publicUrl ?? '') + linkPathOf(conversation),
    thread: await threadOf(conversations, opened, pages),
    panels: panelsOf(scene),
    tasks: tasksAt(workflow, state, scene.now).map(({ key }) => ({ key, ...headingOf(scene, key) })),
    toolCards: toolCardsOf(scene).filter(({ stage }) => stage === 'awaiting-permission'),
    cards: state.ended ? [] : requestCardsOf(scene).filter(({ stage }) => !isSent(stage)),
    program: { version: state.program.version, goals: state.program.goals, retired },
    evidenceKeys: [...workflow.items.values()].flatMap(({ verifiedBy, title }) =>
      verifiedBy ? { key: verifiedBy, title } : [],
    ),
    awaited: blockingRequests(state).flatMap(
      ({ item = '', approvalId }) => (approvalId && state.items[item]?.title) || [],
    ),
    holdings: member.role === 'admin' ? await holdingsOf({ store, conversations }, traveler) : undefined,
  };
}

const NEARBY_EVENTS = 60;

/** A conversation as it stood after one event. */
export interface Moment {
  at: number;
  nearby: TimelineEntry[];
  status: ConversationStatus;
  program: { version: number; reason: string };
  flags: TaskHeading[];
  panels: Panels;
  thread: Thread;
}

export async function readMoment(
  { conversations }: StaffCall,
  conversation: Conversation,
  wanted: number,
): Promise<Moment> {
  const { id, workflow } = conversation;
  const { scene: present, header } = open(conversation, conversations.now());
  const at = Math.min(Math.max(wanted, 1), conversation.state.version);
  const events = await conversations.store.log.read(id, { before: at + NEARBY_EVENTS });
  const state = replay(events.slice(0, at));
  const scene = sceneOf(workflow, state, conversations.now());
  return {
    at,
    nearby: events.slice(Math.max(at - NEARBY_EVENTS, 0)).map((event) => entryOf(present, event)),
    status: statusOf(workflow, replay(restOfCommit(events, at), state)),
    program: { version: state.program.version, reason: state.program.reason },
    flags: openFlags(state).map((flag) => headingOf(scene, flag.id)),
    panels: panelsOf(scene),
    thread: await threadOf(conversations, { scene, header }),
  };
}

/** Halfway through a commit, what follows from it is still missing: a conversation with no checklist yet would pass for ready. */
function restOfCommit(events: readonly Event[], at: number): Event[] {
  const [last, later] = [events[at - 1], events.slice(at)];
  const end = later.findIndex((event) => event.at !== last?.at || event.change !== last.change);
  return end === -1 ? later : later.slice(0, end);
}
