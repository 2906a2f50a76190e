import { asMarkdown, clip } from '@/lib/core/base/prose';
import { awaitedRequest, isPaused, pausingRequests } from '@/lib/core/desk/pause';
import { isAsked, isReady, nextQuestion } from '@/lib/core/turns/questions';
import { tellHowToGoOn } from '@/lib/core/views/expectation';
import { isPleasantry } from '@/lib/language/acts/small-talk';
import { answerEnquiries } from '@/lib/language/catalogues/answer-enquiries';
import { tellGuide } from '@/lib/language/guide/tell-guide';
import type { Lookup, Occasion, Reading, WordedReply } from '@/lib/language/language';
import { tellOwnAnswers } from '@/lib/language/own-answers';
import { acknowledge, isLastPutOff } from './acknowledge';
import { tellWaitingTools, wordQuestion } from './ask';
import { consequences } from './consequences';
import { acknowledgeMemory, caveatsFor, welcomeBack } from './memory';
import { sentence } from './sentence';
import { answerSmallTalk, OFFER, reportProgress } from './small-talk';
import { troubleIn } from './trouble';

type Turn = Occasion & Required<Pick<Occasion, 'turn'>>;

const NOTHING_TO_WRITE = {
  aside: 'I haven’t changed anything.',
  statement: 'Thanks for telling me. I found nothing there for your checklist, so I haven’t saved it.',
  topic: 'Sorry, I didn’t follow that, so I haven’t saved anything.',
};
const FOR_THE_TEAM = 'I haven’t saved anything from that, but our team can read it with your request.';
/** A question that is passed over is put again after this many answers that left it unsaid. */
const MOST_SILENCES = 2;
const LONGEST_UNREAD = 60;

export function composeReply({ turn, ...occasion }: Occasion): WordedReply {
  return turn ? replyToMessage({ ...occasion, turn }) : replyToTap(occasion);
}

function replyToTap({ scene, before, events }: Occasion): WordedReply {
  const question = nextQuestion(scene.workflow, scene.state);
  const followed = asMarkdown(
    [...acknowledgeMemory(scene, before, events), ...consequences(scene, before, events)].join(' '),
  );
  if (!followed && isAsked(scene.state, question)) return { text: '' };
  return { text: paragraphs(followed, wordQuestion(scene, question, { isBrief: followed !== '' })) };
}

const paragraphs = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join('\n\n');

/** Answer the question, say briefly what was noted, ask one thing. */
function replyToMessage(occasion: Turn): WordedReply {
  const { scene, before, events, turn } = occasion;
  const { reading, recalled } = turn;
  const noted = [
    ...acknowledge(scene, before, events),
    ...acknowledgeMemory(scene, before, events),
    ...reading.doubts,
  ];
  const hasWrites = noted.length + reading.operations.length > 0;
  const { found, pages, unsure, talk: guide, exhibits } = answersOf(occasion, hasWrites);
  const isUnanswered = unsure !== undefined;
  const subject = [...reading.questions.guide.flatMap(({ terms }) => terms), ...found].join(' ');
  const caveats = found.length > 0 || isUnanswered ? caveatsFor(scene, subject, turn) : [];
  const answers = [...recalled, ...found, ...(isUnanswered ? [`${unsure} ${OFFER}`] : []), ...caveats];

  // "Thanks" beside an answer needs no "you're welcome", nor "wait" beside a question any patience.
  const isAlone = !hasWrites && answers.length === 0;
  const talk = reading.smallTalk.filter(
    (kind) => isAlone || kind === 'greeting' || !(isPleasantry(kind) || kind === 'wait'),
  );
  const greeting =
    welcomeBack(scene, before, turn) ?? (talk.includes('greeting') && answerSmallTalk(scene, 'greeting'));
  const said = [
    ...talk.filter((kind) => kind !== 'greeting').map((kind) => answerSmallTalk(scene, kind)),
    ...noted,
  ].filter(Boolean);

  const isProposing = events.some((event) => event.type === 'change-proposed' && !event.wish);
  const isUnread =
    isAlone && !reading.isEmpty && !turn.hasFiles && (talk.length === 0 || reading.unread.length > 0);
  const isWaiting = isPaused(scene.state);
  if (isUnread && isWaiting) said.push(FOR_THE_TEAM);
  else if (isUnread) said.push(NOTHING_TO_WRITE[reading.remainder ?? 'topic']);
  else if (hasWrites && said.length === 0 && !isProposing) said.push(NOTHING_TO_WRITE.aside);
  else if (noted.length > 0 && !isWaiting) said.push(...tellUnread(reading));
  // A yes may have been meant for a card, which no words can answer.
  if (isUnread || talk.includes('acknowledgement')) said.push(...tellWaitingTools(scene));

  const trouble = troubleIn(occasion, { isUnread, isDetour: answers.length + talk.length > 0 });
  const offersPerson = trouble.offersPerson || isUnanswered || talk.includes('cancel');
  said.push(...trouble.advice, ...(offersPerson && !isUnanswered ? [OFFER] : []));

  const showing = { ...scene, state: { ...scene.state, exhibits } };
  const closing = closingOf(
    { ...occasion, scene: showing },
    {
      hasWrites,
      hasAnswers: answers.length > 0,
      isEmpty: answers.length + said.length === 0,
    },
  );
  const text = [greeting, paragraphs(...answers, asMarkdown(said.join(' ')), closing.text)]
    .filter(Boolean)
    .join(' ');
  return {
    text,
    pages,
    guide,
    exhibits,
    offersPerson,
    isLost: trouble.isLost,
    isCorrection: trouble.isCorrection,
    isTacit: closing.isTacit,
  };
}

/** Beside what was saved, so that the rest is not taken for saved too. */
function tellUnread({ unread }: Reading): string[] {
  const parts =
    unread.length > 2
      ? ['the rest of your message']
      : unread.map((words) => `“${clip(words, LONGEST_UNREAD)}”`);
  return sentence(parts, (list) => `I haven’t saved anything from ${list}.`);
}

function closingOf(
  { scene, before, events, turn: { reading, news } }: Turn,
  { hasWrites, hasAnswers, isEmpty }: Record<'hasWrites' | 'hasAnswers' | 'isEmpty', boolean>,
): { text?: string; isTacit?: true } {
  const { workflow, state } = scene;
  const question = nextQuestion(workflow, state);
  if (isLastPutOff(scene, events)) return { isTacit: true };
  if (!question && isPaused(state)) {
    // The reply that passes someone on says enough, and one who is telling of trouble has no use for the form.
    if (pausingRequests(events).length > 0 || (news.length > 0 && isEmpty)) return {};
    const goOn = awaitedRequest(state)?.isTrouble && !isEmpty ? '' : tellHowToGoOn(scene);
    return { text: [isEmpty && 'Our team’s answer will appear here.', goOn].filter(Boolean).join(' ') };
  }
  if (question && hasAnswers && !hasWrites && isAsked(before, question)) {
    const { counts, silences } = before.asking;
    const isIgnored = (counts[question.field ?? question.item ?? ''] ?? 0) > 1 && silences < MOST_SILENCES;
    return isIgnored
      ? { isTacit: true }
      : { text: `Now, back to your ${workflow.noun}. ${wordQuestion(scene, question)}` };
  }
  const isDue =
    question ||
    hasWrites ||
    reading.smallTalk.includes('remaining') ||
    (news.length > 0 ? isReady(workflow, state) : isEmpty);
  const isBrief = events.some(({ type }) => type === 'approval-requested' || type === 'flag-opened');
  return isDue ? { text: wordQuestion(scene, question, { isBrief }) } : {};
}

/** A topic with no question mark ("hippos") is looked up too, if the message gave nothing else. */
function answersOf({ scene, before, turn: { reading, lookups, hasFiles } }: Turn, hasWrites: boolean) {
  const { guide, options, items, fields = [], enquiries = [] } = reading.questions;
  const isAlone =
    !hasWrites &&
    !hasFiles &&
    enquiries.length + options.length + fields.length + reading.smallTalk.length === 0;
  const { given, ...told } = tellGuide(
    guide,
    guide.length > 0 ? lookups : isAlone ? ofRemark(reading, lookups) : [],
  );
  const { texts, exhibits, standsIn } = answerEnquiries(scene, before, enquiries, given.length > 0);
  const found = [
    ...texts,
    ...tellOwnAnswers(scene, fields),
    ...given,
    ...options.map(({ label, description, details = [] }) =>
      `**${label}**: ${description} ${details.map((detail) => `${detail}.`).join(' ')}`.trim(),
    ),
    ...items.map((item) => asMarkdown(reportProgress(scene, item))),
  ];
  // A question of taste that the catalogue has answered is not one that went unanswered.
  return { ...(standsIn ? { pages: told.pages } : told), found, exhibits };
}

/** What was not put as a question gets a passage only if it names a topic. Words that were not understood get a suggestion. */
function ofRemark({ remainder }: Reading, lookups: readonly Lookup[]): readonly Lookup[] {
  if (remainder) return remainder === 'topic' ? lookups : [];
  return lookups.map(({ related, answer, suggested }) => ({
    related,
    suggested: answer ? [answer] : suggested,
  }));
}
