import type { Folds } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import type { Attachment, FileEvent, FileOnRecord } from './events';

export const fileFolds: Folds<FileEvent> = {
  'file-read': ({ files }, { fileId, outcome, noun, holder, pagesRead, refusals }) => ({
    files: files?.map((file) =>
      file.id === fileId ? { ...file, reading: { outcome, noun, holder, pagesRead, refusals } } : file,
    ),
  }),
};

export function withFiles(
  state: State,
  { files, at, author }: { files?: Attachment[]; at: string; author?: string },
): State['files'] {
  if (!files) return state.files;
  const isFromTeam = author === undefined ? undefined : true;
  return [
    ...(state.files ?? []),
    ...files.map((file) => ({ ...file, at, isFromTeam }) satisfies FileOnRecord),
  ];
}
