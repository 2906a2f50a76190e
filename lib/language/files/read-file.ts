import { keyInWords } from '@/lib/core/base/prose';
import type { FileFindings } from '@/lib/core/commands';
import { firstPages, mayComeFromFile } from '@/lib/core/files/files';
import { rootOf } from '@/lib/core/lists/addresses';
import type { Scene } from '@/lib/core/views/scene';
import { findPhrases, fold, wordsOf } from '@/lib/language/text';
import { ownPartOf } from './holders';
import { labelledValues } from './labelled-values';
import { linesOf } from './printed-lines';

/** This runs on the main thread, between other people's turns. */
const MOST_CHARACTERS = 12_000;

/** What the text of a file gives: by the workflow's own reader for its kind of document, or else by its labels. */
export function readFile(
  scene: Scene,
  whole: readonly string[],
  message: string,
): Omit<FileFindings, 'fileId'> {
  const { workflow, answers } = scene;
  const { pages, pagesRead } = firstPages(whole, MOST_CHARACTERS);
  const [noun, document] = kindOf(scene, pages) ?? [];
  const { holder, own } = ownPartOf(scene, linesOf(scene, pages), message);
  const about = { noun, holder: holder === undefined ? undefined : { text: holder }, pagesRead };
  if (!own) return { ...about, outcome: 'anothers', values: [] };

  const fields = [...workflow.fields.values()].filter(
    (field) => mayComeFromFile(field) && (document?.fields.includes(field.address) ?? true),
  );
  const found = document?.read ? document.read(own, answers) : labelledValues(scene, fields, own);
  const values = found.flatMap(({ field, value, line }) =>
    value !== undefined && fields.some(({ address }) => address === rootOf(field))
      ? { field, value, page: line.page, quote: line.text }
      : [],
  );
  return { ...about, values };
}

/** The one that most of the file's words point at. */
function kindOf({ workflow }: Scene, pages: readonly string[]) {
  const words = wordsOf(fold(pages.join('\n')));
  const scored = Object.entries(workflow.documents ?? {}).map((entry) => ({
    entry,
    score: findPhrases(words, [keyInWords(entry[0]), ...(entry[1].cues ?? [])]).length,
  }));
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.entry;
}
