import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { typedPath } from '@/lib/cli/typed-path';
import { UsageError } from '@/lib/cli/usage-error';
import type { Workflow } from '@/lib/core/definition/workflow';
import { parseScenarios } from '@/lib/studio/scenarios/parse-scenarios';
import type { Scenario } from '@/lib/studio/scenarios/scenario-file';

/** Throws an error that gives the line of each mistake in the file. */
export async function readScenarios(path: string, workflows: readonly Workflow[]): Promise<Scenario[]> {
  const name = relative(typedPath('.'), path);
  const source = await readFile(path)
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .catch((cause) => {
      throw new UsageError(
        `${name}: ${cause.code === 'ENOENT' ? 'There is no such file.' : `It can't be read as UTF-8 text. ${cause.message}`}`,
        { cause },
      );
    });
  const open = (attached: string) =>
    readFile(resolve(dirname(path), attached)).then(
      (bytes) => new File([bytes], attached),
      () => undefined,
    );
  const parsed = parseScenarios(name, source, workflows, open);
  if (!parsed.ok) throw new UsageError(parsed.refusal.message);
  return parsed.value;
}
