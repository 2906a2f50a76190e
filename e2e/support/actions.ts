import { readFileSync } from 'node:fs';

/** Every server action of the build, with its `exportedName` and `filename`. */
export function serverActions() {
  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'));
  return Object.entries(node).map(([id, action]) => ({ id, ...action }));
}

/** Calls a server action as a page's own scripts do, with any arguments. */
export async function callAction(request, path, name, ...args) {
  const { id } = serverActions().find(({ exportedName }) => exportedName === name);
  const response = await request.post(path, {
    headers: { 'next-action': id, 'content-type': 'text/plain' },
    data: JSON.stringify(args),
  });
  return response.text();
}
