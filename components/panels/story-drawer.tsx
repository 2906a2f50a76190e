import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ComponentProps } from 'react';
import { Drawer } from '@/components/ui/drawer';
import { Problem } from '@/components/ui/problem';
import { read } from '@/components/ui/read';
import type { Subject } from '@/lib/core/undo/edit-history';
import type { Story } from '@/lib/core/views/story';
import { StoryView } from './story';

/** `base` is the conversation's path, for a traveler or for staff. */
export function useStory(base: string, subject: Subject | undefined) {
  return useQuery({
    queryKey: [base, 'story', subject],
    queryFn: ({ signal }) => read<Story>(`${base}/story?${new URLSearchParams(subject)}`, signal),
    enabled: subject !== undefined,
    retry: 1,
  });
}

type Props = Omit<ComponentProps<typeof StoryView>, 'story'> & {
  query: UseQueryResult<Story | null>;
  onClose: () => void;
};

export function StoryDrawer({ query: { data: story, isPending }, onClose, ...handlers }: Props) {
  return (
    <Drawer title={story?.title ?? 'Details'} onClose={onClose}>
      {story ? (
        <StoryView story={story} {...handlers} />
      ) : isPending ? (
        <p className="text-sm text-muted">Loading…</p>
      ) : (
        <Problem>We couldn’t load this. Close it and try again.</Problem>
      )}
    </Drawer>
  );
}
