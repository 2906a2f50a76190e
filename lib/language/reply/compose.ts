import type { Event } from '@/lib/core/events';
import { nextQuestion } from '@/lib/core/progress';
import { citationOf } from '@/lib/core/prose';
import type { State } from '@/lib/core/state';
import type { Scene } from '@/lib/core/views/scene';
import { isPleasantry } from '@/lib/language/acts/small-talk';
import type { Lookup } from '@/lib/language/guide-search';
import type { Reading } from '@/lib/language/interpret';
import { acknowledge } from './acknowledge';
import { wordQuestion } from './ask';
import { answerSmallTalk, reportProgress } from './small-talk';

export interface ReplyMaterial {
  /** As it stands after the turn's writes. */
  scene: Scene;
  before: State;
  events: readonly Event[];
  reading: Reading;
  lookups: readonly Lookup[];
}

const NO_ANSWER =
  'Our guide doesn’t cover that, and I’d rather not guess. Say “ask a person” if you’d like someone on our team to look into it.';

/** Answer the question, say briefly what was noted, ask one thing. */
export function composeReply({ scene, before, events, reading, lookups }: ReplyMaterial): string {
  const noted = [...acknowledge(scene, before, events), ...reading.doubts];
  const isAsked = reading.questions.length > 0;
  const hasContent = noted.length + reading.operations.length > 0;
  const passages =
    isAsked || !hasContent ? [...new Set(lookups.flatMap(({ answers }) => answers.slice(0, 1)))] : [];
  const answers = [
    ...passages.map(({ title, text }) => `${text} ${citationOf(title)}`),
    ...(isAsked && lookups.some(({ answers }) => answers.length === 0) ? [NO_ANSWER] : []),
    ...reading.askedAbout.map((item) => reportProgress(scene, item)),
  ];
  // "Thanks" beside an answer needs no "you're welcome".
  const talk = reading.smallTalk
    .filter(
      (kind) =>
        !isPleasantry(kind) ||
        (kind === 'greeting' ? answers.length === 0 : !hasContent && answers.length === 0),
    )
    .map((kind) => answerSmallTalk(scene, kind));
  const isLost = !hasContent && answers.length === 0 && reading.smallTalk.length === 0;
  if (isLost)
    noted.push(
      reading.hasAside ? 'Understood.' : 'Sorry, I didn’t find anything there that I could note down.',
    );
  else if (noted.length === 0 && reading.operations.length > 0 && talk.length === 0)
    noted.push('Understood.');

  const question = nextQuestion(scene.workflow, scene.state);
  const asks =
    question ||
    hasContent ||
    reading.smallTalk.includes('remaining') ||
    answers.length + talk.filter(Boolean).length === 0;
  const statement = [...talk, ...noted].filter(Boolean).join(' ');
  return [...answers, statement, asks ? wordQuestion(scene, question) : ''].filter(Boolean).join('\n\n');
}
