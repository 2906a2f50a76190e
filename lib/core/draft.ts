import type { Actor, Channel } from '@/lib/core/base/provenance';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Judge } from '@/lib/core/grounding/judge';
import type { MemoryOf } from '@/lib/core/memory/memory';
import { hasSensitive } from '@/lib/core/sensitive/fields';
import { hidingHeard } from '@/lib/core/sensitive/heard';
import { hiding } from '@/lib/core/sensitive/hide';
import { hideInProse } from '@/lib/core/sensitive/prose';
import type { Skim } from '@/lib/core/sensitive/skim';
import type { Event, EventBody, EventOf } from './events';
import { evolve } from './evolve';
import type { State } from './state';

export type Quotable = Pick<
  EventOf<'message-received'>,
  'messageId' | 'text' | 'sentAt' | 'channel' | 'sequence' | 'overtakenBy'
>;

/** All that deciding needs from outside. The core reads no clock and no store. */
export interface Context {
  workflow: Workflow;
  actor: Actor;
  channel: Channel;
  now: string;
  change: string;
  /** The traveler's messages that a model may quote, oldest first. */
  messages?: readonly Quotable[];
  /** Every edit so far. Only undo and redo need it. */
  edits?: readonly Event[];
  /** The latest messages, replies and edits. Only a message that says when it was sent needs them. */
  recent?: readonly Event[];
  /** The command has an idempotency key, which is kept only beside an event. */
  hasKey?: boolean;
  /** The ways out that the settings have opened. No effect is queued for another. */
  outlets?: { webhook?: boolean; events?: boolean; email?: boolean; agents?: boolean };
  /** The traveler has other conversations. It is read only for commands that may change what is known of them. */
  hasOthers?: boolean;
  /** The traveler's facts that did not come from this conversation. They are read only for commands that may change them. */
  remembered?: readonly MemoryOf<'fact'>[];
  /** Holds a model's value against its words. Without one, every such value is inferred. */
  judge?: Judge;
  /** The built-in model has weighed its own words, so they need no judge. What it would change at a supplier's is proposed. */
  isBuiltin?: boolean;
  /** Helps to find sensitive values in a message. Without it they are found by their shape alone, and none is saved. */
  skim?: Skim;
}

/** The events of a commit in the making, and the state that they would leave. */
export class Draft {
  constructor(
    readonly context: Context,
    public state: State,
    public events: readonly Event[] = [],
  ) {}

  get workflow(): Workflow {
    return this.context.workflow;
  }

  /** Whoever wrote an event's prose, no sensitive value stays in it. */
  emit(written: EventBody): void {
    const { now: at, actor, channel, change } = this.context;
    const { vault } = this.state;
    const isHeard = channel === 'voice' && actor.kind === 'model' && hasSensitive(this.workflow);
    const hide = isHeard ? hidingHeard(this.workflow, this.state) : vault && hiding(vault);
    const body = hide ? hideInProse(written, hide, this.workflow) : written;
    const event: Event = { ...body, sequence: this.state.version + 1, at, actor, channel, change };
    this.events = [...this.events, event];
    this.state = evolve(this.state, event);
  }

  /** Names a new thing by the sequence number of the event about to record it. */
  nextId(kind: string): string {
    return `${kind}-${this.state.version + 1}`;
  }

  /** A copy to try something on. `keep` takes the result; dropping the copy discards it. */
  fork(): Draft {
    return new Draft(this.context, this.state, this.events);
  }

  keep(fork: Draft): void {
    this.state = fork.state;
    this.events = fork.events;
  }
}
