import type { Known } from '@/lib/agent/turn/known';
import { ofType, refusalsIn } from '@/lib/core/events';
import type { FileOnRecord } from '@/lib/core/files/events';
import { isAnswer } from '@/lib/core/files/files';
import { tellFiles } from '@/lib/core/views/tell-files';
import { literal } from './sections';

const MOST_FILES = 12;

const OUTCOMES = {
  proposed: 'it gave values, of which any that the user has confirmed are in <fields>',
  known: 'it agrees with their answers',
  nothing: 'it gave nothing for a field',
  unreadable: 'it could not be read',
  anothers: 'it is someone else’s, so nothing was taken',
};

const RULE =
  'The server takes details for the form from these, and you can’t open them. Asked what else one says, tell them that and offer a person, who can read it. Nobody can delete one, except by erasing the whole conversation. What one gave is recorded only on a yes to the server’s question.';

/** The latest files, and what the server has done about those of this message. */
export function fileLines({ scene, events }: Known): string[] {
  const { state } = scene;
  if (!state.files) return [];
  const describe = (file: FileOnRecord) =>
    [
      `${file.id} ${literal(file.name)}`,
      file.isFromTeam && 'from our team',
      isAnswer(state, file) ? 'saved in a field' : file.reading && OUTCOMES[file.reading.outcome],
    ]
      .filter(Boolean)
      .join(', ');
  const read = ofType(events, 'file-read').map(({ fileId }) => fileId);
  const told = tellFiles(
    scene,
    state.files.filter(({ id }) => read.includes(id)),
  );
  const refused = refusalsIn(events.filter(({ actor }) => actor.kind === 'traveler'));
  return [
    RULE,
    ...state.files.slice(-MOST_FILES).map(describe),
    ...refused.map(({ target, message }) => `Not saved in ${target}, so tell them why: ${literal(message)}`),
    ...(told.length > 0
      ? [
          `The server says this above your reply, in English, so repeat it only in another language: ${literal(told.join(' '))}`,
        ]
      : []),
  ];
}
