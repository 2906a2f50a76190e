import type { Actor } from '@/lib/core/base/provenance';
import type { ItemStatus } from '@/lib/core/goals/events';

export interface ItemDefinition<Answers, Address, YesNoAddress> {
  title: string;
  /** Done when all of these are filled. */
  answers?: readonly Address[];
  /** Done when this field is true, declined when it is false. */
  optIn?: YesNoAddress;
  /** Done only when a verified fact with this key exists. */
  verifiedBy?: string;
  /** Asked for an item that has none of the three above, and is done when the traveler says so. */
  question?: string;
  /** An item with `answers` is also done when the traveler says so, and its `question` is asked. */
  orByWord?: boolean;
  when?: (answers: Answers) => boolean;
  /** Can be neither deferred nor declined. Text gives the reason. */
  required?: boolean | string;
  /** The ISO date by which a deferred item is needed. */
  due?: (answers: Answers) => string | undefined;
  cues?: readonly string[];
}

interface ItemChange<Answers> {
  item: string;
  from: ItemStatus;
  to: ItemStatus;
  actor: Actor;
  /** The answers as they stood before the change. */
  answers: Answers;
}

export interface GoalDefinition<Answers, Address, YesNoAddress> {
  title: string;
  items: Record<string, ItemDefinition<Answers, Address, YesNoAddress>>;
  /** A revision adds the goal when this turns true, and retires it when this turns false. */
  when?: (answers: Answers) => boolean;
  /** Sees each change to one of the goal's items before commit. Returns a reason to refuse it. */
  policy?: (change: ItemChange<Answers>) => string | undefined;
  /** Words that name the goal as a whole, to defer, decline or reopen all its items. */
  cues?: readonly string[];
  /** Words that decline the goal by themselves. */
  declinedBy?: readonly string[];
}

/** Mapped over `Items`, so that the keys of each goal's items are inferred. */
export type Goals<Items, Answers, Address, YesNoAddress> = {
  [Goal in keyof Items]: Omit<GoalDefinition<Answers, Address, YesNoAddress>, 'items'> & {
    items: { [Key in keyof Items[Goal]]: ItemDefinition<Answers, Address, YesNoAddress> };
  };
};

export type AnyItems<Goal extends string> = Record<Goal, Record<string, unknown>>;
