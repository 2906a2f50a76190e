import type { Edited, Evidence, Source, Written } from '@/lib/core/base/provenance';

export type ItemStatus = 'pending' | 'done' | 'deferred' | 'declined' | 'inapplicable' | 'retired';

export type Decision = 'done' | 'deferred' | 'declined';

/** The exact answer or fact revision that satisfies an item. */
export type Link = { field: string; sequence: number } | Evidence;

export interface ProgramGoal {
  key: string;
  title: string;
  items: { key: string; title: string }[];
}

export type GoalStatus = 'active' | 'pending' | 'complete' | 'retired';

export interface ItemState {
  title: string;
  status: ItemStatus;
  links: Link[];
  /** What a person decided. It outlasts retirement, so a restored item gets its progress back. */
  decision?: { kind: Decision; due?: string; source: Source };
  written?: Written;
}

export type ItemEdit = Edited &
  (
    | { type: 'item-decided'; item: string; decision: Decision; due?: string }
    | { type: 'decision-lifted'; item: string; byAnswer?: true }
  );

export type GoalEvent =
  | ItemEdit
  | { type: 'item-changed'; item: string; status: ItemStatus; links: Link[] }
  | {
      type: 'program-revised';
      version: number;
      reason: string;
      goals: ProgramGoal[];
      conditionsMet: string[];
    };
