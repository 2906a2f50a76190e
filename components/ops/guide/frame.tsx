import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty, hrefOf, Page, Tabs } from '@/components/ops/page-parts';
import type { Result } from '@/lib/core/base/refusal';
import type { GuideFrame } from '@/lib/desk/guide/frame';

export type Action<Input, Value = unknown> = (input: Input) => Promise<Result<Value>>;

export const PATHS = {
  sections: '/ops/guide',
  section: '/ops/guide/section',
  new: '/ops/guide/new',
  upload: '/ops/guide/upload',
  questions: '/ops/guide/questions',
  point: '/ops/guide/questions/point',
  drafts: '/ops/guide/drafts',
  review: '/ops/guide/drafts/review',
};

export const sectionPath = (workflow: string, { slug, key }: { slug: string; key: string }) =>
  hrefOf(PATHS.section, { workflow, slug, key });

export const CARD = 'rounded-xl border border-line bg-card p-4';
export const LIST = 'divide-y divide-line rounded-xl border border-line bg-card text-sm';
export const NOTE = 'max-w-3xl text-sm text-muted';
export const SUBHEAD = 'font-serif text-xl';
export const LINK = 'font-medium text-lake underline underline-offset-2';

interface Props {
  frame: GuideFrame;
  tab: 'sections' | 'questions' | 'drafts';
  children: ReactNode;
}

export function Frame({ frame: { workflow, workflows, unanswered, drafts }, tab, children }: Props) {
  const guides = workflows.map(({ id, title }) => ({
    href: hrefOf(PATHS[tab], { workflow: id }),
    label: title,
    isCurrent: id === workflow,
  }));
  const tabTo = (name: Props['tab'], label: string, count?: number) => ({
    href: hrefOf(PATHS[name], { workflow }),
    label,
    count,
    isCurrent: name === tab,
  });
  return (
    <Page title="Guide" tools={guides.length > 1 && <Tabs label="Guides" tabs={guides} />}>
      <Tabs
        label="Guide"
        className="border-b border-line pb-2"
        tabs={[
          tabTo('sections', 'Sections'),
          tabTo('questions', 'Unanswered', unanswered),
          tabTo('drafts', 'Drafts', drafts),
        ]}
      />
      {children}
    </Page>
  );
}

export function Gone({ children, ...props }: Props & { children: string }) {
  return (
    <Frame {...props}>
      <Empty title="Nothing here">{children}</Empty>
    </Frame>
  );
}

export function Caution({ label, children }: { label: string; children: ReactNode }) {
  return (
    <section aria-label={label} className="flex gap-2 rounded-xl bg-amber-soft p-3 text-sm">
      <TriangleAlert className="mt-0.5 text-amber max-sm:hidden" />
      <div className="min-w-0 flex-1 space-y-3">{children}</div>
    </section>
  );
}
