'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';

/** Null where the server has no such thing, or no longer. */
export async function read<Value>(path: string, signal: AbortSignal): Promise<Value | null> {
  const response = await fetch(path, { signal });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

export function Reads({ children }: { children: ReactNode }) {
  const [client] = useState(() => {
    // The live stream says when to read again. A server on this machine needs no internet to be reached.
    const queries = { staleTime: Number.POSITIVE_INFINITY, networkMode: 'always' } as const;
    return new QueryClient({ defaultOptions: { queries } });
  });
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
