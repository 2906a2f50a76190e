import { hrefOf } from '@/components/ops/page-parts';

export const TABS = ['diagram', 'source', 'check', 'rehearsal', 'playground'] as const;
export type Tab = (typeof TABS)[number];

export const studioPath = (workflow: string, tab: Tab, place: { file?: string; line?: number } = {}) =>
  hrefOf('/studio', { workflow, tab, file: place.file, line: place.line });
