import { existsSync, statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Passage } from '@/lib/store/store';

/** It is held in memory, and indexed at each start. */
const MOST_MEGABYTES = 10;

export interface GuidePage {
  slug: string;
  title: string;
  passages: Passage[];
}

/** Reads a folder of Markdown pages. A workflow need not have one. */
export async function readGuide(folder: string): Promise<GuidePage[]> {
  const files = existsSync(folder)
    ? (await readdir(folder)).filter((file) => file.endsWith('.md')).sort()
    : [];
  const bytes = files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  if (bytes > MOST_MEGABYTES * 1e6)
    throw new Error(
      `The guide's pages come to ${Math.ceil(bytes / 1e6)} MB, and can be at most ${MOST_MEGABYTES} MB.`,
    );
  const decoder = new TextDecoder();
  return Promise.all(
    files.map(async (file) =>
      parsePage(basename(file, '.md'), decoder.decode(await readFile(join(folder, file)))),
    ),
  );
}

const COMMENT = /<!--(.*?)-->/gs;

/** `#` is the title, each `##` section is one passage, and a comment in a section holds its keywords. */
function parsePage(slug: string, markdown: string): GuidePage {
  const titleLine = /^# +(.+)$/m;
  const title = titleLine.exec(markdown)?.[1]?.trim() ?? slug;
  const [intro = '', ...sections] = markdown.replace(titleLine, '').split(/^#{2,} +/m);
  const passages = [`${title}\n${intro}`, ...sections].map((section) => {
    const [heading = '', ...lines] = section.split(/\r?\n/);
    const body = lines.join('\n');
    const keywords = [...body.matchAll(COMMENT)].map(([, words]) => words).join(' ');
    return {
      slug,
      title,
      heading: heading.trim(),
      keywords: keywords.trim(),
      text: body.replace(COMMENT, '').trim(),
    };
  });
  return { slug, title, passages: passages.filter(({ text }) => text) };
}
