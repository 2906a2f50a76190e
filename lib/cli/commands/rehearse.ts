import { needDatabase, type Project } from '@/lib/cli/project';
import { loadWorkflows } from '@/lib/engine/loading/load';
import { openDatabase } from '@/lib/server/database';
import { rehearse } from '@/lib/server/definitions/rehearsal';
import { describeStranded } from '@/lib/server/definitions/stranded';
import { siteUrlOf } from '@/lib/server/settings/site-url';
import { chooseWorkflows } from './choose-workflow';

const MOST_LISTED = 5;

/** Says whether the definitions are safe to ship. */
export async function rehearseProject(
  { settings, places }: Project,
  id: string | undefined,
  options: { all?: boolean; allowLost?: boolean },
): Promise<boolean> {
  const folders = await loadWorkflows(places);
  const chosen = chooseWorkflows(folders, id);
  needDatabase(settings);
  const store = await openDatabase(settings, places.home);
  const kinds = new Set<string>();
  try {
    for (const { workflow } of chosen) {
      const { replayed, summary, findings } = await rehearse(store, workflow);
      console.log(`${workflow.id}, against ${replayed}${replayed.startsWith('0 ') ? '.' : `: ${summary}`}`);
      for (const { kind, text, conversations } of findings) {
        kinds.add(kind);
        const listed = options.all ? conversations : conversations.slice(0, MOST_LISTED);
        console.log(`\n${text}`);
        for (const { id, reference, details } of listed)
          console.log(
            `  ${reference}  ${details.join('; ')}  ${siteUrlOf(settings)}/ops/conversations/${id}`,
          );
        if (listed.length < conversations.length)
          console.log(`  and ${conversations.length - listed.length} more, which --all lists`);
      }
    }
    // A workflow that is named and has no conversations may be theirs, under a new id.
    const isSuspect = !id || (await store.desk.list({ workflow: id })).total === 0;
    for (const stranded of await store.desk.stranded(folders.map(({ workflow }) => workflow.id))) {
      if (isSuspect) kinds.add('stranded');
      console.log(
        `\n${describeStranded(stranded)}${isSuspect ? ' If it is meant to go, pass --allow-lost.' : ''}`,
      );
    }
  } finally {
    await store.close();
  }
  const isLosing = kinds.has('lost') && !options.allowLost;
  if (isLosing)
    console.log(
      '\nIf a field was renamed, give it renamedFrom. If it is meant to go, pass --allow-lost: its answers stay in their conversations, held.',
    );
  return !isLosing && !kinds.has('error') && (!kinds.has('stranded') || options.allowLost === true);
}
