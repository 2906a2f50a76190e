import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import type { Subject } from '@/lib/core/edit-history';
import type { Story } from '@/lib/core/views/story';
import type { ConversationView } from '@/lib/server/traveler-views';
import { useVersions } from './use-versions';

/** Null where the server has no such thing, or no longer. */
async function read<Value>(path: string, signal: AbortSignal): Promise<Value | null> {
  const response = await fetch(path, { signal });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

/** A conversation's view, read again whenever the server announces a newer version. Null once it is erased. */
export function useLiveView(id: string, initial: ConversationView) {
  const client = useQueryClient();
  const [pages, setPages] = useState(1);
  const { data: view = initial, isPlaceholderData } = useQuery({
    queryKey: [id, 'view', pages],
    queryFn: ({ signal }) => read<ConversationView>(`/c/${id}/view?pages=${pages}`, signal),
    initialData: pages === 1 ? initial : undefined,
    placeholderData: keepPreviousData,
    retry: true,
  });
  const refresh = useCallback(() => client.invalidateQueries({ queryKey: [id] }), [client, id]);
  const isConnected = useVersions(id, (version) => {
    if (view && version > view.version) void refresh();
  });
  const showEarlier = () => isPlaceholderData || setPages(pages + 1);
  return { view, refresh, isConnected, showEarlier };
}

export function useStory(id: string, subject: Subject | undefined) {
  return useQuery({
    queryKey: [id, 'story', subject],
    queryFn: ({ signal }) => read<Story>(`/c/${id}/story?${new URLSearchParams(subject)}`, signal),
    enabled: subject !== undefined,
    retry: 1,
  });
}
