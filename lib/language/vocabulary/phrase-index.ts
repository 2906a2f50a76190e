import { groupBy, tally } from '@/lib/core/base/counting';
import { definedWords, placesByStem, type Word } from '@/lib/language/text';

/** The entries that some words may name, in the order given. `findPhrases` has the last word. */
export type PhraseIndex<Entry> = (words: readonly Word[]) => Entry[];

/** Files each phrase under its rarest word, so that a clause is searched for a few of thousands. */
export function indexPhrases<Entry>(
  entries: readonly Entry[],
  phrasesOf: (entry: Entry) => readonly string[],
): PhraseIndex<Entry> {
  const phrases = entries.flatMap((entry, place) =>
    phrasesOf(entry).map((phrase) => ({
      entry,
      place,
      stems: definedWords(phrase).map(({ stem }) => stem),
    })),
  );
  const counts = tally(phrases.flatMap(({ stems }) => stems));
  const byRarity = (a: string, b: string) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0);
  const filed = groupBy(phrases, ({ stems }) => stems.toSorted(byRarity)[0]);

  return (words) => {
    const said = placesByStem(words);
    const found: typeof phrases = [];
    for (const stem of said.keys())
      for (const phrase of filed.get(stem) ?? [])
        if (phrase.stems.every((each) => said.has(each))) found.push(phrase);
    found.sort((a, b) => a.place - b.place);
    return [...new Set(found.map(({ entry }) => entry))];
  };
}
