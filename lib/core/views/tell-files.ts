import { counted, listOf } from '@/lib/core/base/prose';
import type { AttachedFile, FileOnRecord } from '@/lib/core/files/events';
import { fileById, filesIn, isAnswer, isPhoto } from '@/lib/core/files/files';
import type { Scene } from './scene';

/** What became of a message's files, where no card or receipt says it. It stands beside any model's reply. */
export function tellFiles({ workflow, state }: Scene, sent: readonly AttachedFile[] = []): string[] {
  const files = sent.flatMap(({ id }) => fileById(state, id) ?? []);
  const isOffered = (file: AttachedFile) =>
    state.proposed.some(
      ({ operation }) =>
        operation.type === 'answer' && filesIn(operation.value).some(({ id }) => id === file.id),
    );
  const loose = files.filter(
    (file) => !isAnswer(state, file) && !(isOffered(file) && file.reading?.outcome === 'nothing'),
  );
  const tell = (outcome: string, word: (names: string, them: string, some: FileOnRecord[]) => string) => {
    const some = loose.filter(({ reading }) => reading?.outcome === outcome && !reading.refusals);
    return some.length > 0
      ? [word(listOf(some.map(({ name }) => name)), some.length > 1 ? 'them' : 'it', some)]
      : [];
  };
  return [
    ...tell('unreadable', (names, them, some) => {
      if (some.every(isOffered))
        return `I’ve kept ${names}. I can’t read pictures here, but our team can see ${them}.`;
      return `I’ve kept ${names} for our team, but I can’t read ${them}, as I can’t see ${some.every(isPhoto) ? 'pictures' : 'scans'} here. Please type anything that I need from ${them}.`;
    }),
    ...tell(
      'nothing',
      (names, them) =>
        `I’ve kept ${names} for our team, but found nothing in ${them} that I’m sure is for your ${workflow.noun}.`,
    ),
    ...tell('known', (names) => `I’ve kept ${names}. What I read there agrees with what I have.`),
    ...files.flatMap(caveatsOf),
  ];
}

function caveatsOf({ name, pages, reading }: FileOnRecord): string[] {
  const { outcome, holder, pagesRead, refusals = [] } = reading ?? {};
  if (outcome === 'anothers')
    return [
      `I’ve kept ${name}, but taken nothing from it, as it seems to be ${holder ? `for ${holder.text}` : 'someone else’s'}. If I need any of its details, please type them out.`,
    ];
  const part = pagesRead
    ? `the first ${pagesRead === 1 ? '' : `${pagesRead} `}of the ${counted(pages, 'page')}`
    : 'the start';
  return [
    ...(refusals.length > 0
      ? [
          `I’ve kept ${name}, but can’t use ${outcome === 'proposed' ? 'all of ' : ''}what it gives.`,
          ...refusals.map(({ message }) => message),
        ]
      : []),
    ...(pagesRead === undefined ? [] : [`I read only ${part} of ${name}.`]),
  ];
}
