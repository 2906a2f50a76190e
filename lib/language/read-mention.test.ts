import { expect, test } from 'vitest';
import { redact } from '@/lib/core/memory/redact';
import { readMention } from './read-mention';

/** The places that have to go are in brackets. */
test.each([
  ['May', 'With our daughter [May], 7-9 May'],
  ['May', 'Our kids, Tom and [May], arrive on May 7th or the 9th of May'],
  ['May', 'May we bring a dog? May is the wettest month, so we may come in May.'],
  ['May', '[May] is allergic to nuts, and [May] and I share a room'],
  ['May', 'With our son, May 7 to 9'],
  ['June', 'Two kids, May or June'],
  ['June', 'My wife is called [June]. We come in late June.'],
  ['Will', 'We will drive with my son [Will]. Will you send a map? Will this do?'],
  ['Will', 'My son will drive. [Will] gets carsick, so put [Will] in front.'],
  ['Will', 'WE WILL DRIVE'],
  ['Rose', 'Prices rose at the Rose Cottage, said [Rose]. [Rose]’s bag is lost.'],
  ['Hope', 'Hope you are well! I hope [Hope] can swim.'],
  ['Tom', '[tom] is vegetarian'],
  ['Paris', 'My daughter [Paris] and I fly from Paris. [Paris] likes horses.'],
  ['Victoria', 'With [Victoria], after Lake Victoria and Victoria Falls'],
  ['Zainab', '[zainab] and [ZAINAB], or [Zainab] Wekesa'],
  ['Quiet', 'I’m still keeping in mind “[Quiet]”. Somewhere quiet or lively?'],
  ['We never take boats', 'As I said, [we never take boats].'],
])('%s is redacted from %j', (phrase, marked) => {
  const stored = { type: 'message-received', text: marked.replace(/[[\]]/g, '') };
  expect(redact(stored, { phrases: [{ text: phrase }] }, readMention).text).toBe(
    marked.replace(/\[(.*?)\]/g, (_, words) => words.replace(/\S/g, '•')),
  );
});
