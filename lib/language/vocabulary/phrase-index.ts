import { fold, type Word, wordsOf } from '@/lib/language/text';
import { groupBy, tally } from './counting';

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
      stems: wordsOf(fold(phrase)).map(({ stem }) => stem),
    })),
  );
  const counts = tally(phrases.flatMap(({ stems }) => stems));
  const byRarity = (a: string, b: string) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0);
  const filed = groupBy(phrases, ({ stems }) => stems.toSorted(byRarity)[0]);

  return (words) => {
    const said = new Set(words.map(({ stem }) => stem));
    const found = [...said]
      .flatMap((stem) => filed.get(stem) ?? [])
      .filter(({ stems }) => stems.every((stem) => said.has(stem)))
      .sort((a, b) => a.place - b.place);
    return [...new Set(found.map(({ entry }) => entry))];
  };
}
