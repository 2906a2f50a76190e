import { serverActions } from '../../lib/testing/browser-client';

export { serverActions };

/** Calls a server action as a page's own scripts do, with any arguments. */
export async function callAction(request, path, name, ...args) {
  const { id } = serverActions().find(({ exportedName }) => exportedName === name);
  const response = await request.post(path, {
    headers: { 'next-action': id, 'content-type': 'text/plain' },
    data: JSON.stringify(args),
  });
  return response.text();
}
