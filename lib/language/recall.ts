import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { Recall } from './language';
import { overlapOf, subjectWordsOf } from './overlap';
import { readWhich } from './read-which';
import { findPhrases, fold, wordsOf } from './text';

const OF_THE_PAST =
  /^(?:last|previous|previously|earlier|past|year|remember|remind|same|stay|visit|book|booking|trips|visits|came|come|happened|time|stayed|staying|booked|went)$/;

/** The question word decides, or else the fields that the question names. */
export function readRecall(workflow: Workflow, question: string, today?: string): Recall {
  const words = wordsOf(fold(question));
  const plain = words.map(({ text }) => text).join(' ');
  if (/\bwhat do you (?:remember|know)(?: about (?:me|us))?$|\bremember (?:me|us)$/.test(plain))
    return { about: 'everything' };
  if (/\bwhom?\b|^(?:did|was) (?!i |we |it )\w+(?: \w+)? (?:come|with|there)\b/.test(plain))
    return { about: 'people' };

  const fields = [...workflow.fields.values()].filter(({ remembered }) => !remembered);
  const named = fields.filter(({ label, cues = [] }) => findPhrases(words, [label, ...cues]).length > 0);
  const opening = /\b(?:where|when|how many|what time)\b/.exec(plain)?.[0];
  const isPlace = ({ kind, question: asked }: Field) => kind === 'place' || /^where\b/i.test(asked);
  const fitting = fields.filter((field) =>
    opening === 'when'
      ? field.kind === 'date' && workflow.memory?.episodes?.includes(field.address)
      : opening === 'how many'
        ? field.kind === 'headcount'
        : opening === 'what time'
          ? field.kind === 'time'
          : isPlace(field) &&
            (opening === 'where' || /\bstayed\b/.test(plain) || namesGoalOf(workflow, field, question)),
  );
  const { which, rest } = readWhich(workflow, question, today);
  const subject = subjectWordsOf(rest)
    .map(({ text }) => text)
    .filter((word) => !OF_THE_PAST.test(word) && word !== workflow.noun);
  const isEvent =
    opening === 'when' &&
    subject.length > 0 &&
    !named.some(({ kind, address }) => kind === 'date' && workflow.memory?.episodes?.includes(address));
  if (isEvent || /\bchang/.test(plain)) return { about: 'words', words: subject };
  const personal = [...workflow.fields.values()].filter(
    ({ remembered, label }) =>
      remembered && findPhrases(words, [label]).length > 0 && !/\bname of\b/.test(plain),
  );
  if (personal.length > 0) return { about: 'words', words: personal.map(({ label }) => label) };
  const chosen = [fitting, named].find(({ length }) => length > 0);
  return chosen || subject.length === 0
    ? { about: 'answers', fields: chosen ?? [], which }
    : { about: 'words', words: subject };
}

/** "Which lodge was it?" and "the same place" ask for the place, by a word for its goal or for one of its kinds. */
function namesGoalOf({ items, goals }: Workflow, field: Field, question: string): boolean {
  const goal = goals.get(
    [...items.values()].find(({ answers }) => answers.includes(field.address))?.goal ?? '',
  );
  const labels = [...field.options.values()].map(({ label }) => label);
  return overlapOf(question, [...(goal?.cues ?? []), ...labels].join(' ')) > 0;
}

/** For "the same place as last time": the options that recall has named, for the fields that were asked about. */
export function chosenBefore(workflow: Workflow, quote: string, recalled: string) {
  const wanted = readRecall(workflow, quote);
  return (wanted.about === 'answers' ? wanted.fields : []).flatMap(({ address: field, kind, options }) => {
    const [value] =
      [...options].find(([, { label }]) => kind === 'choice' && recalled.includes(` ${label}`)) ?? [];
    return value ? { field, value, quote } : [];
  });
}
