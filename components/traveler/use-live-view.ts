import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { read } from '@/components/ui/read';
import { useVersions } from '@/components/ui/use-versions';
import type { ConversationView } from '@/lib/traveler/views';

/** A conversation's view, read again whenever the server announces a newer version. Null once it is erased. */
export function useLiveView(path: string, initial: ConversationView) {
  const client = useQueryClient();
  const [pages, setPages] = useState(1);
  const { data: view = initial, isPlaceholderData } = useQuery({
    queryKey: [path, 'view', pages],
    queryFn: ({ signal }) => read<ConversationView>(`${path}/view?pages=${pages}`, signal),
    initialData: pages === 1 ? initial : undefined,
    placeholderData: keepPreviousData,
    retry: true,
  });
  const refresh = useCallback(() => client.invalidateQueries({ queryKey: [path] }), [client, path]);
  const isConnected = useVersions(`${path}/live`, (version) => {
    if (view && version > view.version) void refresh();
  });
  const showEarlier = () => isPlaceholderData || setPages(pages + 1);
  return { view, refresh, isConnected, showEarlier };
}
