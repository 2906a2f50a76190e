import { extname } from 'node:path';
import type { Json } from '@/lib/core/base/json';
import { type AttachedFile, isAttachedFile } from '@/lib/core/files/events';
import type { State } from '@/lib/core/state';

/** A saved scenario calls files by their order, as a real name may be personal. */
export const standInName = ({ files = [] }: State, { id, name }: AttachedFile) =>
  `file-${files.findIndex((file) => file.id === id) + 1}${extname(name)}`;

export const withStandInNames = (state: State, value: Json): Json =>
  JSON.parse(JSON.stringify(value), (_, each) => (isAttachedFile(each) ? standInName(state, each) : each));
