import { sameValue } from '@/lib/core/base/json';
import type { Scene } from '@/lib/core/views/scene';
import { NEGATIONS, NEUTRAL, words } from './common-words';
import { subjectWordsOf } from './overlap';
import { isPersonWord } from './people';
import { fold, hasDigit, wordsOf } from './text';
import { readWishes } from './wishes';

const AGAINST = words('hate hates dislike dislikes avoid avoids afraid scared stopped quit allergic');
/** They say how something is wanted, and not what. */
const STANCE = words(
  'enjoy enjoys likes loves prefers wants needs anymore longer usually happy okay days nowadays somewhere place places stand eat eats takes rides ride trips any',
);
const AFTER_NAME =
  /^ (?:has|does\w*|can\w*|is (?:\d|not|allerg|afraid|veg)|likes|loves|hates|needs|wants|prefers|eats|uses|gets|never|always)/;
const SEVERAL = /[,;.] *\w+ \w| (?:but|except|unless|when|if) /;

/** Whom a pin is about, what it is about, and whether it is for or against that. */
function claimOf(text: string) {
  const all = wordsOf(fold(text));
  const denials = all.filter((word) => NEGATIONS.has(word.text) || AGAINST.has(word.text));
  const subject = subjectWordsOf(text).filter((word) => !denials.some(({ start }) => start === word.start));
  const isWho = ({ text: word, start, end }: (typeof all)[number]) =>
    isPersonWord(word) || (start === 0 && !word.endsWith('s') && AFTER_NAME.test(text.slice(end)));
  const isTopic = (word: (typeof all)[number]) =>
    !isWho(word) &&
    !STANCE.has(word.text) &&
    (!NEUTRAL.has(word.text) || ['early', 'late', 'starts', 'morning'].includes(word.text));
  return {
    who: subject
      .filter(isWho)
      .map(({ stem }) => stem)
      .join(),
    topic: subject.filter(isTopic).map(({ stem }) => stem),
    isAgainst: denials.length % 2 === 1 && !/\bn[o']?t mind\b/.test(fold(text)),
    isSimple: !SEVERAL.test(text),
  };
}

/** A pin is replaced only where all that it says is contradicted. A likely clash is left to the traveler. */
export function comparePins(
  scene: Scene,
  newer: string,
  older: string,
): 'replaces' | 'conflicts' | undefined {
  const [now, was] = [claimOf(newer), claimOf(older)];
  if (now.who !== was.who) return undefined;
  // An allergy holds beside any diet or liking, and goes only when it is denied itself.
  const allergies = [newer, older].filter((text) => /allerg|intoleran/i.test(text)).length;
  const [wanted, wished] = [readWishes(scene, newer), readWishes(scene, older)];
  const overruled = wished.filter(({ field, value }) =>
    wanted.some(
      (other) =>
        allergies === 0 && other.field === field && !Array.isArray(value) && !sameValue(other.value, value),
    ),
  );
  const kinds = overruled.map(({ field }) => scene.workflow.fields.get(field)?.kind);
  if (overruled.length > 0) {
    // Two free texts can both hold, as two diets can.
    const isWhole = overruled.length === wished.length && !kinds.includes('text') && was.isSimple;
    return isWhole && was.topic.length <= overruled.length + 2 && !/ (?:and|with) /.test(older)
      ? 'replaces'
      : 'conflicts';
  }

  const shared = was.topic.filter((stem) => now.topic.includes(stem));
  const isRecount =
    [now, was].every(({ topic }) => topic.some(hasDigit)) &&
    [now, was].every(({ topic }) => topic.every((stem) => hasDigit(stem) || shared.includes(stem)));
  if (isRecount && shared.length < was.topic.length) return 'conflicts';
  if (shared.length === 0) return undefined;
  const [coversOld, coversNew] = [was, now].map(({ topic }) => shared.length === topic.length);
  if (now.isAgainst !== was.isAgainst) {
    if (coversOld && coversNew && allergies !== 1 && now.isSimple && was.isSimple) return 'replaces';
    return coversOld || coversNew ? 'conflicts' : undefined;
  }
  // "The ground floor" and "the top floor".
  const isVariant = !coversOld && !coversNew && now.topic.at(-1) === was.topic.at(-1);
  return isVariant && !now.isAgainst ? 'conflicts' : undefined;
}
