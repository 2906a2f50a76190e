import { buildIfChanged } from '@/lib/cli/build';
import type { Project } from '@/lib/cli/project';
import { serve } from '@/lib/cli/serve';
import { getRuntime } from '@/lib/server/runtime';
import { referenceOf } from '@/lib/store/identifiers';
import { BrowserClient } from '@/lib/testing/browser-client';
import { machine } from './machine';
import { populate } from './populate';
import { spread } from './statistics';

const WARM_UP = 10;
const RUNS = 60;

/** Times whole pages over loopback HTTP: the session check, the queries and the rendering. */
export async function run(project: Project, [total = '10000']: string[]): Promise<void> {
  buildIfChanged();
  console.log(`Storing ${total} conversations…`);
  const ids = await populate(project, Number(total));
  const url = await serve({ ...project, isDev: false });
  const headers = { cookie: await signIn(url) };
  const search = (words: string) => `/ops/conversations?q=${encodeURIComponent(words)}`;
  const pages = {
    Queue: '/ops',
    'Queue, page 5': '/ops?page=5',
    List: '/ops/conversations',
    'List, page 10 of a status': '/ops/conversations?status=planning&page=10',
    'Search by name': search('wanjiru kamau'),
    'Search by reference': search(referenceOf({ id: ids.at(-1) ?? '' })),
    'Search by phone': search('0733 555 021'),
    'Search by common words': search('need a transfer'),
    'Search by one letter': search('a'),
  };

  const rows: Record<string, object> = {};
  for (const [name, path] of Object.entries(pages)) {
    const times: number[] = [];
    let shown = 0;
    for (let count = 0; count < WARM_UP + RUNS; count++) {
      const start = performance.now();
      const html = await (await fetch(url + path, { headers })).text();
      times.push(performance.now() - start);
      shown = html.match(/ data-row=/g)?.length ?? 0;
      if (shown === 0) throw new Error(`${path} lists nothing.`);
    }
    rows[name] = { rows: shown, ...spread(times.slice(WARM_UP)) };
  }
  const { store, conversations } = await getRuntime();
  const tasks = Object.values(await store.desk.countQueue({ now: conversations.now() }));
  console.log(`${ids.length} conversations, ${tasks.reduce((a, b) => a + b)} open tasks, on ${machine()}`);
  console.table(rows);
}

/** Creates the admin as the page of the one-time link does, and returns the session's cookie. */
async function signIn(url: string): Promise<string> {
  const link = (await (await getRuntime()).staff.firstAdminLink()) ?? '';
  const admin = { name: 'Bench', email: 'bench@example.com', password: crypto.randomUUID() };
  const client = new BrowserClient({ url });
  await client.call(link, 'join', { ...admin, token: link.split('/').at(-1) });
  return client.cookie;
}
