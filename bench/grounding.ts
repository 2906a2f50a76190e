import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { typedPath } from '@/lib/cli/typed-path';
import { playAnswers, playRemarks, playRequests } from './grounding/messages';
import { playWrites } from './grounding/writes';

const OWN = 'bench/grounding';
const HELD_OUT = {
  remarks: [join(OWN, 'held-out/remarks.yaml')],
  answers: ['first', 'second'].map((name) => join(OWN, 'held-out', name)),
  writes: [join(OWN, 'held-out/writes.yaml')],
};
const PLAYERS = { remarks: playRemarks, requests: playRequests, answers: playAnswers, writes: playWrites };

/** Without a file, it plays the held-out sets of this repository. */
export async function run(args: string[]): Promise<void> {
  const paths = { type: 'string', multiple: true } as const;
  const options = {
    remarks: paths,
    requests: paths,
    answers: paths,
    writes: paths,
    slips: { type: 'boolean' },
  } as const;
  const { slips, ...given } = parseArgs({ args, options }).values;
  const sets: Record<string, string[] | undefined> = Object.keys(given).length > 0 ? given : HELD_OUT;
  for (const [kind, play] of Object.entries(PLAYERS)) {
    for (const path of sets[kind] ?? []) {
      const { figures, mistakes } = await play(sets === HELD_OUT ? path : typedPath(path));
      if (slips) console.log(mistakes.join('\n'));
      console.log(
        `${path}\n${Object.entries(figures)
          .map(([name, figure]) => `  ${name}: ${figure}`)
          .join('\n')}`,
      );
    }
  }
}
