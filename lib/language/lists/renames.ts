import { fold, wordsOf } from '@/lib/language/text';
import type { ListScene } from './known-list';
import { canBeName } from './new-names';
import { sayingsIn } from './sayings';
import { entriesCalled } from './which-entry';
import { type ListReading, nameIn, reading, writeNew } from './writes';

const LEAD = String.raw`^\W*(?:(?:sorry|oh|oops|no|actually|please|can you|could you)\b\W*)*`;
const pattern = (source: string) => new RegExp(String.raw`${LEAD}${source}(?:,? please)?[\s.!?]*$`, 'd');

/** The same entry under another name. */
const RENAMING = [
  "(?:change|rename|correct) (?:the )?(?<old>.+?)(?:'s name)? to (?<new>.+?)",
  "(?:it'?s|it is|that'?s|(?:his|her|the) name is|i meant?) (?<new>.+?),? not (?:the |an? )?(?<old>.+?)",
  "(?<old>.+?)(?:'s (?:full )?name is| should be| is spel(?:t|led)| is (?:actually )?called) (?<new>.+?)",
].map(pattern);
/** Another entry in its place. */
const REPLACING = [
  '(?:replace|swap) (?:the )?(?<old>.+?) (?:with|for|by) (?<new>.+?)',
  '(?<new>.+?),? (?:is |will be )?(?:(?:coming )?(?:instead|in place) of|replaces|replacing) (?:the )?(?<old>.+?)',
].map(pattern);

/** A message with two names in it, of which one takes the other's place. */
export function readRename(list: ListScene, typed: string): ListReading | undefined {
  if (list.of === 'values' || list.entries.length === 0 || typed.length > 200) return undefined;
  const text = fold(typed);
  for (const each of [...RENAMING, ...REPLACING]) {
    const match = each.exec(text);
    const [entry, namesake] = entriesCalled(list, wordsOf(match?.groups?.old ?? ''));
    const said = typed.slice(...(match?.indices?.groups?.new ?? [0, 0]));
    const [saying, other] = sayingsIn(list, said);
    if (!entry || namesake || !saying || other || saying.strange.length > 0 || !canBeName(list, said, saying))
      continue;
    const [whole, quote] = [{ start: 0, end: typed.length }, typed.trim()];
    if (REPLACING.includes(each))
      return reading(whole, [
        { type: 'retract', field: entry.address, quote },
        ...writeNew(list, said, saying, 0),
      ]);
    const field = `${entry.address}.${list.naming.key}`;
    if (saying.values.length === 0)
      return reading(whole, [{ type: 'answer', field, value: nameIn(list, said, saying), quote }]);
  }
  return undefined;
}
